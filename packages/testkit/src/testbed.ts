import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { unpackDshKit } from './host/dsh-kit.ts'
import { DshHome } from './host/home.ts'
import type { LaunchOptions, PatchEntry, Profile } from './host/home.ts'
import { Process } from './host/process.ts'
import type { Finished } from './host/process.ts'
import { WebHost } from './host/web-host.ts'
import type { WebOptions } from './host/web-host.ts'
import { WebSession } from './host/web-session.ts'
import type { Step } from './model/replies.ts'
import { ScriptedModel } from './model/scripted-model.ts'
import type { ModelOptions } from './model/scripted-model.ts'

export interface TestbedOptions extends ModelOptions {
  /** Plugins to pack and install, by folder name. */
  plugins?: string[]
  /** Where to install them. Defaults to `web`. */
  profiles?: Profile[]
  /** The user's patch layer in each of those profiles. */
  patch?: PatchEntry[]
  /** Files to put in the workspace, by relative path. */
  files?: Record<string, string>
  env?: NodeJS.ProcessEnv
}

/** The environment that points every network client of the host at `model`. */
export function scriptedEnvironment(model: ScriptedModel): NodeJS.ProcessEnv {
  return {
    DEEPSEEK_API_KEY: 'scripted',
    SCRIPTED_API_KEY: 'scripted',
    DEEPSEEK_BASE_URL: model.url,
    DEEPSEEK_SEARCH_BASE_URL: model.url,
  }
}

/** Writes `files`, named by their paths below `folder`. */
export async function writeFiles(folder: string, files: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name)
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, text)
  }
}

/** A temporary DSH home and workspace with a scripted model. Use it with `await using`, or call `dispose`. */
export class Testbed {
  /** A temporary folder that holds the home and the workspace. */
  readonly root: string
  readonly workspace: string
  readonly home: DshHome
  readonly model: ScriptedModel
  readonly #options: TestbedOptions
  #web: WebHost | undefined
  #dshKit: Promise<[string, string]> | undefined

  private constructor(root: string, model: ScriptedModel, options: TestbedOptions) {
    this.root = root
    this.workspace = join(root, 'workspace')
    this.model = model
    this.#options = options
    this.home = new DshHome(join(root, 'home'), {
      ...scriptedEnvironment(model),
      DSH_PERMISSION_MODE: 'danger-full-access',
      // Keeps the developer's own skills out of the prompts.
      DSH_AGENTS_HOME: join(root, 'agents'),
      // Makes the host use its in-page directory picker instead of a native one.
      SSH_CONNECTION: '127.0.0.1 0 127.0.0.1 0',
      ...options.env,
    })
  }

  static async create(options: TestbedOptions = {}): Promise<Testbed> {
    const root = await realpath(await mkdtemp(join(tmpdir(), 'dsh-kit-')))
    const bed = new Testbed(root, await ScriptedModel.start(options), options)
    try {
      await mkdir(bed.workspace)
      await bed.writeFiles(options.files ?? {})
      for (const profile of options.profiles ?? ['web']) {
        if (options.plugins?.length) await bed.home.install(profile, ...options.plugins)
      }
      await bed.patch(options.patch ?? [])
      return bed
    } catch (error) {
      await bed.dispose()
      throw error
    }
  }

  /** The web host that was started last. */
  get web(): WebHost {
    if (!this.#web) throw new Error('Call startWeb() first.')
    return this.#web
  }

  writeFiles(files: Record<string, string>): Promise<void> {
    return writeFiles(this.workspace, files)
  }

  /** Replaces the user's patch layer in every profile, keeping the testbed's context window. */
  async patch(entries: PatchEntry[]): Promise<void> {
    const { contextWindow, profiles = ['web'] } = this.#options
    const window = contextWindow === undefined ? [] : [this.model.listing(contextWindow)]
    for (const profile of profiles) await this.home.writePatch(profile, [...window, ...entries])
  }

  async startWeb(options: WebOptions = {}): Promise<WebHost> {
    this.#web = await WebHost.start(this.home, { cwd: this.workspace, ...options })
    return this.#web
  }

  async restartWeb(signal?: NodeJS.Signals): Promise<WebHost> {
    await this.web.stop(signal)
    return this.startWeb()
  }

  /** A new session in a workspace that the page lists. Starts the web host if it never ran. */
  async newSession({
    cwd = this.workspace,
    agentPreset,
  }: { cwd?: string; agentPreset?: string } = {}): Promise<WebSession> {
    const web = this.#web ?? (await this.startWeb())
    return this.session(await web.createSession(cwd, agentPreset))
  }

  /** An existing session, live or cold. */
  session(id: string): WebSession {
    return new WebSession(id, () => this.web, this.model)
  }

  /** Runs `dsh --profile headless <task>` to its end. */
  headless(
    task: string,
    steps: Step[] = [],
    { args = [], ...options }: LaunchOptions & { args?: string[] } = {},
  ): Promise<Finished> {
    this.model.when(task, steps)
    return this.home.launch('headless', [...args, task], { cwd: this.workspace, ...options }).finished
  }

  /** Runs the packed `dsh-kit` on this home, in the workspace and in English, whichever plugins are installed. */
  async dshKit(args: string[], { cwd = this.workspace, env }: LaunchOptions = {}): Promise<Finished> {
    const command = await (this.#dshKit ??= unpackDshKit(join(this.root, 'dsh-kit')))
    const own = { DSH_HOME: this.home.path, LC_ALL: 'en_US.UTF-8', FORCE_COLOR: undefined }
    return new Process([...command, ...args], { cwd, env: { ...process.env, ...own, ...this.#options.env, ...env } })
      .finished
  }

  async dispose(): Promise<void> {
    await this.home.stopAll('SIGKILL')
    await this.model.stop()
    await rm(this.root, { recursive: true, force: true, maxRetries: 5 })
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.dispose()
  }
}
