/** What a session did to its files after some point, by its snapshots and its log. */
import { shownPath } from '@dsh-context-kit/core/paths'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { readSessionLog } from '@dsh-context-kit/dsh-adapter/server/session-reads'
import type { SessionLog } from '@dsh-context-kit/dsh-adapter/server/session-reads'
import { mayChangeFiles } from '@dsh-context-kit/dsh-adapter/server/turn-work'
import type { Point } from '../domain/turns.ts'
import { changesOf } from '../domain/undo/journal.ts'
import type { Change, Span } from '../domain/undo/journal.ts'
import { netChanges } from '../domain/undo/plan.ts'
import type { Circumstances } from '../domain/undo/report.ts'
import { changedAfterEnd, isUndone, standingSpans, turnsOf } from '../domain/undo/session-turns.ts'
import type { SessionTurn } from '../domain/undo/session-turns.ts'
import type { SnapshotStore } from '../store/snapshots/snapshot-store.ts'
import { changedBy, filesChangedAfter } from './changed-files.ts'

export interface LaterWork extends Required<Circumstances> {
  /** The turns after the point that have not been taken back. */
  turns: SessionTurn[]
  changes: Change[]
  /** Paths that someone else had a hand in. */
  shared: Set<string>
  unchecked: string | undefined
}

/** What the file tools of other sessions changed while one of `spans` was open. */
async function changedByOthers(
  ctx: HostContext,
  cwd: string | undefined,
  spans: Span[],
  ids: string[],
): Promise<string[]> {
  const isDuring = (moment: number): boolean =>
    spans.some(({ time, endTime = Infinity }) => time <= moment && moment <= endTime)
  const logs = await Promise.all(ids.map((id) => readSessionLog(ctx, id).catch(() => undefined)))
  return logs
    .flatMap((log) => (log ? changedBy(log, ({ time }) => isDuring(time)) : []))
    .map((path) => shownPath(cwd, path))
}

/** A workspace that has gone has no store. */
export async function workAfter(
  ctx: HostContext,
  store: SnapshotStore | undefined,
  log: SessionLog,
  point: Point,
): Promise<LaterWork> {
  const timeline = (await store?.journal.refresh()) ?? { spans: [], restores: [] }
  const later = turnsOf(log.events).filter(({ turn }) => turn > point.turn)
  const turns = later.filter((turn) => !isUndone(timeline, turn))
  const spans = standingSpans(timeline, turns)
  const { changes, shared } = netChanges(spans)
  const otherSessions = [...new Set(spans.flatMap(({ beside }) => [...beside]))]
  for (const path of await changedByOthers(ctx, log.info.cwd, spans, otherSessions)) shared.add(path)
  for (const path of changedAfterEnd(spans, turns)) shared.add(path)

  const recorded = timeline.spans.filter(({ key, isVoid }) => !isVoid && later.some((turn) => turn.key === key))
  const seen = new Set(recorded.flatMap(changesOf).map(([path]) => path))
  const { files, unchecked } = await filesChangedAfter(ctx, log, point)
  const isUnrecorded = ({ key, events }: SessionTurn): boolean =>
    !recorded.some((span) => span.key === key) &&
    events.some((event) => event.type === 'tool-call' && mayChangeFiles(event))
  const unrecordedTurns = turns.filter(isUnrecorded).map(({ turn }) => turn)
  // A tool may also have left a file as it found it.
  const isMissed = store && unrecordedTurns.length === 0 ? await store.leavesOut() : () => true
  return {
    turns,
    changes,
    shared,
    unchecked,
    otherSessions,
    uncovered: [
      ...spans.flatMap(({ scans }) => scans.flatMap(({ uncovered }) => uncovered)),
      ...files.filter((path) => !seen.has(path) && isMissed(path)),
    ],
    commits: spans.flatMap(({ commits = [] }) => commits),
    unrecordedTurns,
  }
}
