/** What a request could do without. */
import type { Captures } from './capture.ts'
import { tokensOf } from './reconcile.ts'
import type { Item } from './reconcile.ts'

export interface Saving {
  item: Item
  /** What each call would save. */
  tokens: number
  /** For a repeated result, how many times it is in the request; for an old one, how many replies have followed. */
  count?: number
}

export type Savings = Record<'unusedTools' | 'repeatedResults' | 'largeOldResults', Saving[]>

const MIN_REPEATED_TOKENS = 50
const MIN_LARGE_TOKENS = 2000
const MIN_OLD_REPLIES = 3

/** Those of the whole session, so that a tool used before a cut, or after this call, is not called unused. */
function calledTools({ calls, pieces }: Captures): Set<string> {
  return new Set([
    ...pieces.flatMap(({ tools = [] }) => tools),
    ...calls.flatMap(({ outcome }) => outcome?.toolTurn?.tools ?? []),
  ])
}

/** No token is counted twice: the later copies of a repeated result are never also large and old. */
export function findSavings(captures: Captures, items: readonly Item[]): Savings {
  const called = calledTools(captures)
  const unusedTools = items
    .filter(({ piece }) => piece.kind === 'schema' && !called.has(piece.name))
    .map((item) => ({ item, tokens: item.tokens }))

  const results = items.filter(({ piece }) => piece.kind === 'result')
  const groups = [...Map.groupBy(results, ({ piece }) => (piece.attachments ? piece.id : piece.resultPrint)).values()]
  const repeatedResults = groups
    .filter((copies) => copies.length > 1 && copies[0]!.tokens >= MIN_REPEATED_TOKENS)
    .map((copies) => ({ item: copies[0]!, tokens: tokensOf(copies.slice(1)), count: copies.length }))

  const repliesAfter: number[] = []
  items.reduceRight((replies, { piece, index }) => (repliesAfter[index] = replies) + Number(piece.kind === 'reply'), 0)
  const largeOldResults = groups
    .map(([item]) => ({ item: item!, tokens: item!.tokens, count: repliesAfter[item!.index]! }))
    .filter(({ tokens, count }) => tokens >= MIN_LARGE_TOKENS && count >= MIN_OLD_REPLIES)

  const ranked = (savings: Saving[]): Saving[] => savings.sort((a, b) => b.tokens - a.tokens)
  return {
    unusedTools: ranked(unusedTools),
    repeatedResults: ranked(repeatedResults),
    largeOldResults: ranked(largeOldResults),
  }
}
