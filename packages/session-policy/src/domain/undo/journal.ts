/** A workspace's journal: what its files did while turns were running, and each restore. docs/formats.md has the format. */

/** A file's mode in octal and its git blob, as `100644:<id>`. `null` is no file. */
export type FileState = string | null

/** The state of something that is there, but that snapshots do not hold. */
export const NOT_HELD = '?'

/** The path is relative to the workspace, with forward slashes. */
export type Change = [path: string, from: FileState, to: FileState]

export interface TurnRef {
  /** The same in every fork of its session, and after a migration. */
  key: string
  sessionId: string
  turn: number
}

interface Opened {
  kind: 'open'
  id: string
  key: string
  session: string
  pid: number
}

interface Closed {
  kind: 'close'
  id: string
  commits?: string[]
  /** The turn did not wait for its first snapshot, so it has none. */
  isVoid?: boolean
  /** Set if the snapshot came after the turn's end: when each path of the last scan was changed. */
  changedAt?: Record<string, number>
}

export interface Scanned {
  kind: 'scan'
  changes: Change[]
  /** What changed, but is not held. */
  uncovered: string[]
}

export interface RestoreBegun {
  kind: 'restore'
  id: string
  /** The session that was taken back, and the one that continues it. */
  session: string
  child: string
  keptTurns: number
  turns: TurnRef[]
  /** When the first of those turns began. */
  since: number
  changes: Change[]
  /** Not made, because someone else had changed the file. */
  left: Change[]
}

/** `force` lists changes that a restore had left and now makes, and `redo` those that replace someone's work. */
interface RestoreStep {
  kind: 'force' | 'restored' | 'redo' | 'redone'
  id: string
  changes?: Change[]
  /** At the end: whether any file was left alone. */
  isPartial?: boolean
}

export type NewEntry = Opened | Closed | Scanned | RestoreBegun | RestoreStep
export type Entry = NewEntry & { time: number }

/** The part of a turn between two snapshots. */
export interface Span extends Opened, Omit<Closed, 'kind'> {
  time: number
  endTime: number | undefined
  scans: Scanned[]
  /** Other sessions that were working in the folder meanwhile. */
  beside: Set<string>
  /** The restores that took it back. */
  undoneBy: Restore[]
}

export interface Restore extends RestoreBegun {
  time: number
  state: 'undoing' | 'undone' | 'redoing' | 'redone'
  /** Orders restores by when they were last acted on. */
  step: number
  isPartial?: boolean
}

export interface Timeline {
  spans: Span[]
  restores: Restore[]
}

const STATE_AFTER = { force: 'undoing', restored: 'undone', redo: 'redoing', redone: 'redone' } as const

export function isInEffect({ state }: Restore): boolean {
  return state !== 'redone'
}

/** Folds the journal, an entry at a time. */
export class TimelineReader implements Timeline {
  readonly spans: Span[] = []
  readonly restores: Restore[] = []
  readonly open = new Map<string, Span>()
  #steps = 0

  add(entry: Entry): void {
    switch (entry.kind) {
      case 'open': {
        const span: Span = { ...entry, endTime: undefined, scans: [], beside: new Set(), undoneBy: [] }
        for (const other of this.open.values()) {
          if (other.session === span.session) continue
          other.beside.add(span.session)
          span.beside.add(other.session)
        }
        this.open.set(span.id, span)
        return void this.spans.push(span)
      }
      case 'scan':
        return this.open.forEach(({ scans }) => scans.push(entry))
      case 'close': {
        const { time: endTime, commits, changedAt, isVoid } = entry
        Object.assign(this.open.get(entry.id) ?? {}, { endTime, commits, changedAt, isVoid })
        return void this.open.delete(entry.id)
      }
      case 'restore': {
        const restore: Restore = { ...entry, state: 'undoing', step: this.#steps++ }
        const keys = new Set(entry.turns.map(({ key }) => key))
        for (const span of this.spans) if (keys.has(span.key)) span.undoneBy.push(restore)
        return void this.restores.push(restore)
      }
      default: {
        const restore = this.restores.findLast(({ id }) => id === entry.id)
        if (!restore) return
        Object.assign(restore, { state: STATE_AFTER[entry.kind], step: this.#steps++, isPartial: entry.isPartial })
        if (entry.kind === 'force')
          Object.assign(restore, { changes: [...restore.changes, ...entry.changes!], left: [] })
      }
    }
  }
}

export function changesOf({ scans }: Pick<Span, 'scans'>): Change[] {
  return scans.flatMap(({ changes }) => changes)
}

/** The blobs that a journal's entries need. */
export function blobsOf(entries: readonly Entry[]): string[] {
  return entries
    .flatMap((entry) => [...(('changes' in entry && entry.changes) || []), ...('left' in entry ? entry.left : [])])
    .flatMap(([, ...states]) => states.flatMap((state) => blobOf(state) ?? []))
}

export function blobOf(state: FileState): string | undefined {
  return state?.split(':')[1]
}

export function modeOf(state: string): number {
  return Number.parseInt(state, 8)
}

/** The entries from the first turn or restore that began at `time` or later. */
export function entriesSince(entries: readonly Entry[], time: number): Entry[] {
  const open = new Set<string>()
  let start = 0
  for (const [index, entry] of entries.entries()) {
    if (entry.time >= time) break
    if (entry.kind === 'open') open.add(entry.id)
    if (entry.kind === 'close') open.delete(entry.id)
    if (open.size === 0) start = index + 1
  }
  return entries.slice(start)
}

/**
 * The latest restore in effect among the sessions that undo has linked to `sessionId`. With `orPartlyRedone`, the one
 * that was reversed last comes first if that left files alone.
 */
export function latestRestore(
  { restores }: Timeline,
  sessionId: string,
  orPartlyRedone: boolean = false,
): Restore | undefined {
  const family = new Set([sessionId])
  for (const id of family) {
    for (const { session, child } of restores) if (session === id || child === id) family.add(session).add(child)
  }
  const related = restores.filter(({ session }) => family.has(session))
  const touchedLast = related.toSorted((a, b) => a.step - b.step).at(-1)
  return orPartlyRedone && touchedLast?.state === 'redone' && touchedLast.isPartial
    ? touchedLast
    : related.findLast(isInEffect)
}
