import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { labelProject } from '../domain/project-label.ts'
import type { ProjectLabel } from '../domain/project-label.ts'

const GIT_TIMEOUT_MS = 10_000
const LABEL_LIFETIME_MS = 60_000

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
