import { cp, mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { Process, repositoryRoot } from '@dsh-context-kit/testkit'

const NOT_SOURCE = new Set(['.git', 'node_modules', 'lib', 'dist', '.artifacts', '.demo'])

/** A git repository in a temporary folder whose one commit is the working tree, with nothing installed or built. */
export class Clone {
  readonly path: string

  private constructor(path: string) {
    this.path = path
  }

  static async create(): Promise<Clone> {
    const clone = new Clone(await realpath(await mkdtemp(join(tmpdir(), 'dsh-kit-clone-'))))
    const filter = (path: string) => path === repositoryRoot || !NOT_SOURCE.has(basename(path))
    await cp(repositoryRoot, clone.path, { recursive: true, filter })
    await clone.run(['git', 'init', '--initial-branch=main'])
    await clone.run(['git', 'config', 'user.name', 'Test'])
    await clone.run(['git', 'config', 'user.email', 'test@example.com'])
    await clone.run(['git', 'add', '.'])
    await clone.run(['git', 'commit', '--no-gpg-sign', '--message', 'Snapshot'])
    return clone
  }

  /** Returns what the command printed. */
  async run(command: [string, ...string[]], env: NodeJS.ProcessEnv = {}): Promise<string> {
    // A git hook that runs the tests would otherwise point these commands at the real repository.
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))
    const options = { cwd: this.path, env: { ...Object.fromEntries(inherited), ...env } }
    return (await new Process(command, options).succeeded()).stdout.trim()
  }

  dispose(): Promise<void> {
    return rm(this.path, { recursive: true, force: true })
  }
}
