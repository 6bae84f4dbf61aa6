import { pageOf } from '@dsh-context-kit/core/text'
import { entryText, isHidden } from './entry.ts'
import type { History } from './history.ts'

/** With its header, under the 8,192 characters at which the host's own pruner shortens a result. */
const PAGE_LENGTH = 7800

export interface EntryPage {
  seq: number
  kind: string
  tool?: string
  turn: number
  step: number
  hidden: boolean
  text: string
  offset: number
  /** Of the whole entry, in characters. */
  length: number
  nextOffset?: number
  attachments?: number
}

export function readEntry(history: History, visible: ReadonlySet<number>, seq: number, offset: number): EntryPage {
  const entry = history.entryAt(seq)
  if (!entry) {
    const nearest = [
      history.entries.findLast((other) => other.seq < seq),
      history.entries.find((other) => other.seq > seq),
    ]
    const seqs = nearest.flatMap((other) => other?.seq ?? [])
    throw new Error(`No entry has seq ${seq}.${seqs.length > 0 ? ` Nearest: ${seqs.join(' and ')}.` : ''}`)
  }
  const whole = entryText(entry)
  if (offset > 0 && offset >= whole.length)
    throw new Error(`Offset ${offset} is past the end of seq ${entry.seq}, which has ${whole.length} characters.`)
  const page = pageOf(whole, offset, PAGE_LENGTH, history.edges)
  const { tool, turn, step, attachments } = entry
  return {
    seq: entry.seq,
    kind: entry.parts.map(({ kind }) => kind).join(' and '),
    tool,
    turn,
    step,
    hidden: isHidden(entry, visible),
    text: page.text,
    offset: page.start,
    length: whole.length,
    nextOffset: page.next,
    attachments,
  }
}
