import { mkdir, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { dump } from 'js-yaml'
import { packPlugin } from './pack.ts'
import { dshCommand, Process } from './process.ts'

export type Profile = 'web' | 'headless'

/** One operation of a `cordis.patch.yml`, such as `{id, config}`, `{id, disabled}` or `{insert}`. */
export type PatchEntry = Record<string, unknown>

export interface LaunchOptions {
  cwd?: string
  env?: NodeJS.ProcessEnv
}

/** A `DSH_HOME`, and the `dsh` commands that act on it. */
export class DshHome {
  readonly path: string
  readonly #env: NodeJS.ProcessEnv
  readonly #processes = new Set<Process>()

  constructor(path: string, env: NodeJS.ProcessEnv = {}) {
    this.path = path
    this.#env = { ...process.env, DSH_HOME: path, DSH_TELEMETRY_DISABLED: '1', ...env }
  }

  profilePath(profile: Profile, ...segments: string[]): string {
    return join(this.path, 'profiles', profile, ...segments)
  }

  /** Starts `dsh --profile <profile> …args`. */
  launch(profile: Profile, args: string[], options: LaunchOptions = {}): Process {
    return this.#spawn(['--profile', profile, ...args], options)
  }

  /** Runs `dsh plugin --profile <profile> …args`, and throws if it fails. */
  async plugin(profile: Profile, ...args: string[]): Promise<void> {
    await mkdir(this.path, { recursive: true })
    await this.#spawn(['plugin', '--profile', profile, ...args], { cwd: this.path }).succeeded()
  }

  /** Installs the packed tarballs of the named plugins. */
  async install(profile: Profile, ...names: string[]): Promise<void> {
    const tarballs: string[] = []
    for (const name of names) tarballs.push(await packPlugin(name))
    await this.plugin(profile, 'add', ...tarballs)
  }

  async uninstall(profile: Profile, ...names: string[]): Promise<void> {
    await this.plugin(profile, 'remove', ...names.map((name) => `@dsh-context-kit/${name}`))
  }

  /** Replaces the user's patch layer. A running web host reloads it. */
  async writePatch(profile: Profile, entries: PatchEntry[]): Promise<void> {
    await mkdir(this.profilePath(profile), { recursive: true })
    // In one step: the host's watcher can miss the second of two quick changes.
    const path = this.profilePath(profile, 'cordis.patch.yml')
    await writeFile(`${path}.next`, dump(entries))
    await rename(`${path}.next`, path)
  }

  /** Ends every process that was started on this home. */
  async stopAll(signal?: NodeJS.Signals): Promise<void> {
    await Promise.all([...this.#processes].map((started) => started.stop(signal)))
  }

  #spawn(args: string[], { cwd, env }: LaunchOptions): Process {
    const started = new Process([...dshCommand(), ...args], { cwd, env: { ...this.#env, ...env } })
    this.#processes.add(started)
    started.child.once('exit', () => this.#processes.delete(started))
    return started
  }
}
