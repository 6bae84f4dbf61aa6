import * as z from 'zod'
import { isAutomatic, sameLabel } from './ledger.ts'
import type { Checkpoint } from './ledger.ts'

export const MAX_LABEL_LENGTH = 80
export const MAX_NOTE_LENGTH = 500

/** An automatic label with the turn that it should stand for, such as `auto-turn:3`. */
const AUTOMATIC = /^(auto-turn|auto-error)(?:[\s:#]+(\d{1,9}))?$/i

export const labelSchema = z
  .string()
  .trim()
  .min(1, 'The label is blank')
  .max(MAX_LABEL_LENGTH)
  .regex(/^[^|\p{Cc}\u2028\u2029]*$/u, 'A label is one line without "|"')

export const newLabelSchema = labelSchema.refine(
  (label) => !AUTOMATIC.test(label),
  'That label is kept for automatic checkpoints',
)

/** The label by which one can rewind to exactly this entry. */
export function addressOf(entry: Checkpoint): string {
  return isAutomatic(entry) && 'turn' in entry.at ? `${entry.label}:${entry.at.turn}` : entry.label
}

/** The turn that `auto-turn:3` names. Such a label needs no entry in the ledger. */
export function turnNamedBy(label: string): number | undefined {
  const turn = AUTOMATIC.exec(label)?.[2]
  return turn === undefined ? undefined : Number(turn)
}

/** The session's latest entry with this label. */
export function findCheckpoint(
  entries: readonly Checkpoint[],
  sessionId: string,
  label: string,
): Checkpoint | undefined {
  return entries.findLast((entry) => entry.sessionId === sessionId && sameLabel(entry.label, label))
}

export function explainMissing(entries: readonly Checkpoint[], sessionId: string, label: string): string {
  const newest = (values: string[]): string => [...new Set(values.toReversed())].slice(0, 10).join(', ')
  const own = newest(
    entries
      .filter((entry) => entry.sessionId === sessionId)
      .map((entry) => entry.label.slice(0, MAX_LABEL_LENGTH).toWellFormed()),
  )
  const owners = newest(
    entries.filter((entry) => !isAutomatic(entry) && sameLabel(entry.label, label)).map((entry) => entry.sessionId),
  )
  return [
    `Session ${sessionId} has no checkpoint "${label}".`,
    own && `Its labels: ${own}.`,
    owners && `Labels are per session; give the id of one that has it: ${owners}.`,
    'To go back to the end of turn N, use the label auto-turn:N.',
  ]
    .filter(Boolean)
    .join(' ')
}
