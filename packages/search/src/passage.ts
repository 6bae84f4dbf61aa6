import { sliceText } from '@dsh-context-kit/core/text'
import type { Edges } from '@dsh-context-kit/core/text'
import { BM25_PARAMETERS } from './bm25.ts'

/** About two sentences. */
const PASSAGE_TERMS = 30

export interface Match {
  /** Which of the query's terms. */
  term: number
  /** How many terms of the text come before it. */
  position: number
  offset: number
}

export interface Passage {
  score: number
  matches: Match[]
}

/** The short stretch of a text that scores best by BM25, given the matches in the order that they occur. */
export function bestPassage(matches: readonly Match[], rarity: readonly number[]): Passage {
  const { k1 } = BM25_PARAMETERS
  const counts = rarity.map(() => 0)
  const weigh = (term: number): number => (rarity[term]! * counts[term]! * (k1 + 1)) / (counts[term]! + k1)
  let score = 0
  const change = ({ term }: Match, by: number): void => {
    score -= weigh(term)
    counts[term]! += by
    score += weigh(term)
  }
  let best = { score: 0, from: 0, to: 0 }
  let from = 0
  matches.forEach((match, index) => {
    change(match, 1)
    while (match.position - matches[from]!.position >= PASSAGE_TERMS) change(matches[from++]!, -1)
    if (score > best.score + 1e-9) best = { score, from, to: index + 1 }
  })
  return { score: best.score, matches: matches.slice(best.from, best.to) }
}

/** One line of at most `maxLength` characters around a passage, or from the top of the text if it has no match. */
export function snippetOf(text: string, { matches }: Passage, maxLength: number, edges?: Edges): string {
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
