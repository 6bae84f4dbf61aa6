/** Finding the project that a folder belongs to. */
import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { realpath, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { labelProject } from '../domain/project-label.ts'
import type { ProjectLabel } from '../domain/project-label.ts'

const GIT_TIMEOUT_MS = 10_000
const LABEL_LIFETIME_MS = 60_000

export interface Place {
  /** The session's own folder, with symlinks resolved. */
  workspace: string
  /** The repository around it, or else the workspace itself. */
  project: string
}

export async function locate(cwd: string): Promise<Place> {
  const workspace = await realpath(cwd)
  // A repository of dotfiles in the home folder does not make one project of everything below it.
  for (let folder = workspace; folder !== homedir() && folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return { workspace, project: folder }
  }
  return { workspace, project: workspace }
}

/** The first line that git prints, or `undefined` if it has no answer or is not installed. */
async function askGit(cwd: string, ...args: string[]): Promise<string | undefined> {
  if (!existsSync(join(cwd, '.git'))) return undefined
  const run = promisify(execFile)('git', ['-C', cwd, ...args], { timeout: GIT_TIMEOUT_MS, windowsHide: true })
  return (await run.catch(() => undefined))?.stdout.split('\n')[0]?.trim() || undefined
}

export class ProjectLabels {
  readonly #known = new Map<string, { inode: string; until: number; label: ProjectLabel }>()

  async of(directory: string): Promise<ProjectLabel> {
    const { ino, birthtimeMs } = await stat(directory)
    // Inode numbers are reused, so one identifies a folder only together with its time of birth.
    const inode = birthtimeMs > 0 ? `${ino}:${birthtimeMs}` : ''
    const known = this.#known.get(directory)
    if (known?.inode === inode && Date.now() < known.until) return known.label
    const [commit, remote] = await Promise.all([
      askGit(directory, 'rev-list', '--max-parents=0', '--first-parent', 'HEAD'),
      askGit(directory, 'config', '--get', 'remote.origin.url'),
    ])
    const label = labelProject({ directory, inode, commit, remote }, process.platform)
    if (commit !== undefined) this.#known.set(directory, { inode, until: Date.now() + LABEL_LIFETIME_MS, label })
    return label
  }
}
