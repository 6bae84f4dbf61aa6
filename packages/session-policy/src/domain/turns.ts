/** Which turn a checkpoint stands for. */
import type { SessionEvent, TurnEnd } from '@dsh-context-kit/core/events'
import type { Checkpoint } from './ledger.ts'

export interface TurnLog {
  events: readonly SessionEvent[]
  maybeRenumbered: boolean
}

export function closedTurns({ events }: Pick<TurnLog, 'events'>): TurnEnd[] {
  return events.filter((event) => event.type === 'turn-end')
}

/** A checkpoint carries the time at which its turn ended, because migrations keep times and renumber `seq`. */
export function timeOf(end: TurnEnd): string {
  return new Date(end.time).toISOString()
}

export function turnByNumber(ends: readonly TurnEnd[], turn: number): TurnEnd {
  const end = ends.find((candidate) => candidate.turn === turn)
  if (end) return end
  const last = ends.at(-1)
  throw new Error(
    `The session has no completed turn ${turn}. ${last ? `Its last is turn ${last.turn}.` : 'It has none yet.'}`,
  )
}

/** Throws where the line could mean two turns, or none, rather than guess. */
export function resolveTurn(
  { at, time, label }: Checkpoint,
  ends: readonly TurnEnd[],
  maybeRenumbered: boolean,
): TurnEnd {
  if ('turn' in at) return turnByNumber(ends, at.turn)
  const bySeq = ends.find(({ seq }) => seq === at.seq)
  const moment = Date.parse(time)
  const endedThen = ends.filter((end) => end.time === moment)
  if (bySeq && (!maybeRenumbered || endedThen.includes(bySeq))) return bySeq
  if (endedThen.length === 1) return endedThen[0]!

  // Other tools write the time at which the checkpoint was named. One that a person typed is too rough to go by.
  const exact = /:\d\d\.\d{3}(?:Z|[+-]\d\d:?\d\d)$/i.test(time)
  const byTime = exact && endedThen.length === 0 ? ends.findLast((end) => end.time <= moment) : undefined
  if (byTime && maybeRenumbered && (bySeq ?? byTime) === byTime) return byTime
  const candidates = [...new Set([bySeq, byTime, ...endedThen])].flatMap((end) =>
    end ? [`auto-turn:${end.turn}`] : [],
  )
  throw new Error(
    `The seq and time of checkpoint "${label}" do not settle which turn it names. Rewind to a turn by number instead: ${candidates.join(' or ') || 'auto-turn:N'}.`,
  )
}
