/** The first stage: BM25 over the postings, with the formula and the defaults of wink. */
import type { Pacer } from '@dsh-context-kit/core/pacer'
import type { Indexed } from './collection.ts'
import type { IndexReader } from './index-reader.ts'
import type { Phrasing, Term } from './query.ts'
import { positionOf } from './segment.ts'

const K1 = 1.2
const B = 0.75

export interface Coverage {
  /** From 0 to 1: the share of the phrasing's terms, weighted by rarity, that the document has. */
  coverage: number
  /** How many distinct terms of the phrasing it has. */
  matched: number
}

export interface Ranking {
  /** By row; 0 for a document that has none of the terms. */
  scores: Float64Array
  /** The rows of the best accepted documents, best first. */
  leaders: number[]
}

const ACCEPTED = 1
const REFUSED = 2

function addScores(scores: Float64Array, { rows, counts, rarity }: Term, reader: IndexReader<Indexed>): void {
  const { lengths } = reader
  const perLength = (K1 * B) / reader.averageLength
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!
    const count = counts[at]!
    scores[row]! += (rarity * count * (K1 + 1)) / (count + K1 * (1 - B) + perLength * lengths[row]!)
  }
}

function leadersOf(scores: Float64Array, size: number, isAccepted: (row: number) => boolean): number[] {
  const leaders: number[] = []
  const trim = (): void => void leaders.sort((a, b) => scores[b]! - scores[a]!).splice(size)
  let floor = 0
  for (let row = 0; row < scores.length; row++) {
    const score = scores[row]!
    if (score === 0 || !isAccepted(row) || score <= floor || leaders.push(row) < size * 2) continue
    trim()
    floor = scores[leaders.at(-1)!]!
  }
  trim()
  return leaders
}

/** A ranking for each phrasing, and how many accepted documents match any. `accept` sees each of those once. */
export async function rank<D extends Indexed>(
  reader: IndexReader<D>,
  phrasings: readonly Phrasing[],
  { size, accept, pacer }: { size: number; accept?: ((document: D) => boolean) | undefined; pacer: Pacer },
): Promise<{ rankings: Ranking[]; total: number }> {
  const verdicts = new Uint8Array(reader.documents.length)
  let total = 0
  const isAccepted = (row: number): boolean => {
    if (verdicts[row] === 0) {
      verdicts[row] = !accept || accept(reader.documents[row]!) ? ACCEPTED : REFUSED
      if (verdicts[row] === ACCEPTED) total++
    }
    return verdicts[row] === ACCEPTED
  }
  const rankings: Ranking[] = []
  for (const terms of phrasings) {
    const scores = new Float64Array(reader.documents.length)
    for (const term of terms) {
      addScores(scores, term, reader)
      if (pacer.due) await pacer.rest()
    }
    rankings.push({ scores, leaders: leadersOf(scores, size, isAccepted) })
  }
  return { rankings, total }
}

export function coverageOf(terms: Phrasing, row: number): Coverage {
  const weigh = (some: Phrasing): number => some.reduce((sum, { rarity }) => sum + rarity, 0)
  const had = terms.filter(({ rows }) => positionOf(rows, row) >= 0)
  return { coverage: weigh(had) / weigh(terms), matched: had.length }
}
