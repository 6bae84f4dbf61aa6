/** What an undo, a redo or a preview did, as data and as text. */
import { clip } from '@dsh-context-kit/core/text'
import { blobOf } from './journal.ts'
import type { Change } from './journal.ts'
import type { Plan } from './plan.ts'

const MAX_LISTED = 50

export interface Paths {
  /** The first ones. */
  paths: string[]
  count: number
}

export interface FilesReport {
  restored: Paths
  deleted: Paths
  /** Someone else has changed these. */
  left: Paths
  /** These changed, and no snapshot can bring them back. */
  uncovered: Paths
  /** Someone else's versions that were overwritten, each with the command that prints it. */
  forced: Paths
  commits: Paths
  otherSessions: Paths
  /** Turns that may have changed files and have no snapshot. */
  unrecordedTurns: number[]
}

export interface Circumstances {
  uncovered?: string[]
  commits?: string[]
  otherSessions?: string[]
  unrecordedTurns?: number[]
}

export function firstOf(all: readonly string[] = []): Paths {
  const distinct = [...new Set(all)]
  return { paths: distinct.slice(0, MAX_LISTED).map((path) => clip(path, 600)), count: distinct.length }
}

export function reportFiles(plan: Plan, gitFolder: string, circumstances: Circumstances = {}): FilesReport {
  const pathsOf = (changes: Change[]): Paths => firstOf(changes.map(([path]) => path))
  const saved = plan.forced.filter(([, state]) => state !== null)
  return {
    restored: pathsOf(plan.changes.filter(([, , to]) => to !== null)),
    deleted: pathsOf(plan.changes.filter(([, , to]) => to === null)),
    left: pathsOf(plan.left),
    uncovered: firstOf([...plan.blocked, ...(circumstances.uncovered ?? [])]),
    forced: firstOf(saved.map(([path, state]) => `${path}: git --git-dir "${gitFolder}" show ${blobOf(state)}`)),
    commits: firstOf(circumstances.commits),
    otherSessions: firstOf(circumstances.otherSessions),
    unrecordedTurns: circumstances.unrecordedTurns ?? [],
  }
}

export function listPaths(heading: string, { paths, count }: Paths): string[] {
  if (count === 0) return []
  return [
    heading,
    ...paths.map((path) => `- ${/\p{Cc}/u.test(path) ? JSON.stringify(path) : path}`),
    ...(count > paths.length ? [`…and ${count - paths.length} more.`] : []),
  ]
}

/** "3 files", and what was left alone. */
export function countFiles({ restored, deleted, left, uncovered }: FilesReport): string {
  const count = restored.count + deleted.count
  const skipped = left.count + uncovered.count
  return `${count} file${count === 1 ? '' : 's'}${skipped > 0 ? ` (${skipped} left alone)` : ''}`
}

export function listFiles(report: FilesReport, command: '/undo' | '/redo', isPreview: boolean = false): string[] {
  const { unrecordedTurns } = report
  return [
    ...listPaths(isPreview ? 'To be restored:' : 'Restored:', report.restored),
    ...listPaths(isPreview ? 'To be deleted:' : 'Deleted:', report.deleted),
    ...listPaths(`Left alone, as something else also changed them; "${command} force" overrides that:`, report.left),
    ...(isPreview ? [] : listPaths('These held other changes, which were saved first:', report.forced)),
    ...listPaths('Changed, but not covered by snapshots:', report.uncovered),
    ...listPaths('Git history is not undone. These stay:', report.commits),
    ...listPaths(
      'These sessions were working in the folder at the same time, so some of the changes may be theirs:',
      report.otherSessions,
    ),
    ...(unrecordedTurns.length > 0
      ? [`There is no snapshot of turn ${unrecordedTurns.join(', ')}, so its file changes stay. /doctor may say why.`]
      : []),
    'Snapshots leave out ignored and very large files, nested repositories, and anything outside the workspace.',
  ]
}
