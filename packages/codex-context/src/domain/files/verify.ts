/** A shell command or a person can change a file behind the file tools. What the agent saw is then checked. */
import { inOrder, isTelling, partsOf } from './lines.ts'
import type { Run } from './lines.ts'
import type { SeenFile } from './seen-file.ts'

export interface Disk {
  /** When the file, or else the folder that held it, last changed. */
  changedAt(path: string): number
  /** `undefined` if it is gone, huge or not text. */
  text(path: string): string | undefined
}

export interface Verified {
  runs: Run[]
  /** `changed`: lines that no longer stand were left out. `doubtful`: the file could not be checked. */
  state: 'current' | 'changed' | 'doubtful'
}

/** The lines of `runs` that `now` still has, at their present numbers. */
function stillThere(runs: readonly Run[], now: readonly string[]): Run[] {
  const places = Map.groupBy(now.keys(), (index) => now[index])
  return runs.flatMap(({ first = 1, lines }) => {
    const found: Run[] = []
    let next = first - 1
    for (const line of lines) {
      const nearest = (a: number, b: number): number => (Math.abs(b - next) < Math.abs(a - next) ? b : a)
      const at =
        now[next] === line.text ? next : isTelling(line.text) ? places.get(line.text)?.reduce(nearest) : undefined
      if (at !== undefined) found.push({ first: at + 1, lines: [line] })
      next = (at ?? next) + 1
    }
    return found
  })
}

function countLines(runs: readonly Run[]): number {
  return runs.reduce((total, { lines }) => total + lines.length, 0)
}

/**
 * New text is never taken from the disk: a person may have just put a secret there, and the agent's permission to
 * read is checked only by its tools.
 */
export function verify(path: string, file: SeenFile, disk: Disk): Verified {
  const changedAt = disk.changedAt(path)
  const since = changedAt > file.touched.time ? changedAt : file.doubtedAt
  const older = file.runs.flatMap((run) => partsOf(run, ({ seen }) => seen.time < since))
  if (older.length === 0) return { runs: file.runs, state: 'current' }

  const text = disk.text(path) ?? ''
  const newer = file.runs.flatMap((run) => partsOf(run, ({ seen }) => seen.time >= since))
  // The tools may work on another file system than ours, such as a remote sandbox's.
  const isSameFile = newer.every(({ lines }) => lines.every((line) => text.includes(line.text)))
  if (!isSameFile) return { runs: file.runs, state: 'doubtful' }
  const standing = stillThere(older, text === '' ? [] : text.split(/\r?\n/))
  return {
    runs: inOrder([...newer, ...standing]),
    state: countLines(standing) < countLines(older) ? 'changed' : 'current',
  }
}
