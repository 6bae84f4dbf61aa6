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

/** Gives a verdict on each match that has none yet, and says how many of those it accepted. */
function judge<D>(
  scores: Float64Array,
  verdicts: Uint8Array,
  documents: readonly (D | null)[],
  accept: ((document: D) => boolean) | undefined,
): number {
  let accepted = 0
  for (let row = 0; row < scores.length; row++) {
    if (scores[row] === 0 || verdicts[row] !== 0) continue
    const isAccepted = accept === undefined || accept(documents[row]!)
    verdicts[row] = isAccepted ? ACCEPTED : REFUSED
    if (isAccepted) accepted++
  }
  return accepted
}

function leadersOf(scores: Float64Array, verdicts: Uint8Array, size: number): number[] {
  const leaders: number[] = []
  let floor = 0
  for (let row = 0; row < scores.length; row++) {
    const score = scores[row]!
    if (score <= floor || verdicts[row] !== ACCEPTED) continue
    let place = Math.min(leaders.length, size - 1)
    for (; place > 0 && scores[leaders[place - 1]!]! < score; place--) leaders[place] = leaders[place - 1]!
    leaders[place] = row
    if (leaders.length === size) floor = scores[leaders[size - 1]!]!
  }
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
  const rankings: Ranking[] = []
  for (const terms of phrasings) {
    const scores = new Float64Array(reader.documents.length)
    for (const term of terms) {
      addScores(scores, term, reader)
      if (pacer.due) await pacer.rest()
    }
    total += judge(scores, verdicts, reader.documents, accept)
    rankings.push({ scores, leaders: leadersOf(scores, verdicts, size) })
  }
  return { rankings, total }
}

export function coverageOf(terms: Phrasing, row: number): Coverage {
  const weigh = (some: Phrasing): number => some.reduce((sum, { rarity }) => sum + rarity, 0)
  const had = terms.filter(({ rows }) => positionOf(rows, row) >= 0)
  return { coverage: weigh(had) / weigh(terms), matched: had.length }
}
