/** Showing why a call matched a text search. */
import { asSeen } from '@dsh-context-kit/core/terminal'
import { boundaryAt, escapeRegex, sliceText } from '@dsh-context-kit/core/text'
import type { TracedCall } from './call.ts'

export interface Excerpt {
  text: string
  /** The `[from, to)` of each match. */
  marks: [number, number][]
}

/** One argument a line, so that a command or a program reads as it was written. */
export function argumentsText(args: unknown): string {
  if (typeof args !== 'object' || args === null || Array.isArray(args))
    return typeof args === 'string' ? args : (JSON.stringify(args) ?? '')
  const lines = Object.entries(args).map(
    ([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value, null, 2)}`,
  )
  return lines.join('\n') || '{}'
}

export function marksIn(text: string, query: string): Excerpt['marks'] {
  if (query === '') return []
  const pattern = new RegExp(escapeRegex(query), 'gi')
  return [...text.matchAll(pattern)].map(({ 0: found, index }) => [index, index + found.length])
}

/** One line around the first match, starting `lead` characters before it. The result is tried first. */
export function excerptOf(call: TracedCall, query: string, lead: number, length: number): Excerpt | undefined {
  const wanted = query.replace(/\s+/g, ' ')
  for (const field of [call.summary, argumentsText(call.args), JSON.stringify(call.args) ?? '', call.name]) {
    const line = asSeen(field).replace(/\s+/g, ' ')
    const [first] = marksIn(line, wanted)
    if (!first) continue
    const start = boundaryAt(line, Math.max(0, first[0] - lead))
    const end = Math.max(first[1], start + length)
    const text = `${start > 0 ? '…' : ''}${sliceText(line, start, end)}${end < line.length ? '…' : ''}`
    return { text, marks: marksIn(text, wanted) }
  }
  return undefined
}
