import { stat } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { labelProject } from '../domain/project-label.ts'
import type { ProjectLabel } from '../domain/project-label.ts'
import { askGit } from './git.ts'

const LABEL_LIFETIME_MS = 60_000

export class ProjectLabels {
  readonly #known = new Map<string, { inode: string; until: number; label: ProjectLabel }>()

  async of(directory: string): Promise<ProjectLabel> {
    const { ino, birthtimeMs } = await stat(directory)
    // Inode numbers are reused, so one identifies a folder only together with its time of birth.
    const inode = birthtimeMs > 0 ? `${ino}:${birthtimeMs}` : ''
    const known = this.#known.get(directory)
    if (known?.inode === inode && Date.now() < known.until) return known.label
    const [commit, remote, common] = await Promise.all([
      askGit(directory, 'rev-list', '--max-parents=0', '--first-parent', 'HEAD'),
      askGit(directory, 'config', '--get', 'remote.origin.url'),
      askGit(directory, 'rev-parse', '--git-common-dir'),
    ])
    const mainFolder = common === undefined || common === '.git' ? undefined : dirname(resolve(directory, common))
    const label = labelProject({ directory, inode, commit, remote, mainFolder }, process.platform)
    if (commit !== undefined) this.#known.set(directory, { inode, until: Date.now() + LABEL_LIFETIME_MS, label })
    return label
  }
}
