import { sliceText } from '@dsh-context-kit/core/text'
import type { Edges } from '@dsh-context-kit/core/text'
import type { Passage } from './passage.ts'

/** One line of at most `maxLength` characters around a passage, or from the top of the text if it has no match. */
export function snippetOf(text: string, matches: Passage, maxLength: number, edges?: Edges): string {
  const first = matches[0]?.offset ?? 0
  const spare = maxLength - ((matches.at(-1)?.offset ?? 0) - first)
  let start = Math.max(0, first - Math.max(0, Math.floor(spare / 3)))
  if (start > 0) {
    const lead = text.slice(start, first)
    const lineStart = lead.lastIndexOf('\n')
    start += 1 + (lineStart >= 0 ? lineStart : lead.search(/[\s。，；！？]/))
  }
  start = edges?.(text, start).before ?? start
  const opensLine = start === 0 || text[start - 1] === '\n'
  let end = Math.min(text.length, start + maxLength - 2)
  if (end < text.length) end -= /\s\S{0,20}$/.exec(text.slice(start, end))?.[0].length ?? 0
  end = edges?.(text, end).before ?? end
  const line = sliceText(text, start, end).replace(/\s+/g, ' ').trim()
  return `${opensLine ? '' : '…'}${line}${text.slice(end).trim() === '' ? '' : '…'}`
}
