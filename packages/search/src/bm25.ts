/**
 * BM25 over a collection that changes. wink cannot add to or delete from a consolidated index, so each query gives
 * it a fresh one: the shortlisted documents, the query's terms, and the statistics of the whole collection.
 */
import createEngine from 'wink-bm25-text-search'
import type { Pacer } from '@dsh-context-kit/core/pacer'
import { countOf, FIELD_WEIGHTS, hashTerm } from './term-vector.ts'
import type { TermVector } from './term-vector.ts'

export const BM25_PARAMETERS = { k1: 1.2, b: 0.75, k: 1 } as const

export interface Indexed {
  vector: TermVector
}

export interface Ranking<D> {
  /** Best first. */
  scored: { document: D; score: number }[]
  /** How many accepted documents have any of the terms. */
  total: number
  /** The inverse document frequency of each term. */
  rarity: number[]
}

interface Statistics {
  /** Row by row: for each document, the frequency of each term. */
  counts: Uint8Array
  documentsWith: number[]
  totalLength: number
}

function tally({ vector }: Indexed, row: number, hashes: Uint32Array, statistics: Statistics): void {
  statistics.totalLength += vector.length
  for (let term = 0; term < hashes.length; term++) {
    const count = countOf(vector, hashes[term]!)
    if (count === 0) continue
    statistics.counts[row * hashes.length + term] = count
    statistics.documentsWith[term]!++
  }
}

/** The rows that can reach the top `size`, found without building an object for each match. */
function shortlist<D extends Indexed>(
  documents: readonly D[],
  { counts, documentsWith, totalLength }: Statistics,
  size: number,
  accept: (document: D) => boolean,
): { rows: number[]; total: number } {
  const { k1, b, k } = BM25_PARAMETERS
  const rarity = documentsWith.map((having) => Math.log((documents.length - having + 0.5) / (having + 0.5) + k))
  let best: { row: number; estimate: number }[] = []
  let floor = 0
  let total = 0
  const trim = (): void => void (best = best.sort((x, y) => y.estimate - x.estimate).slice(0, size))
  documents.forEach((document, row) => {
    const damping = k1 * (1 - b + (b * document.vector.length * documents.length) / totalLength)
    let estimate = 0
    for (let term = 0; term < rarity.length; term++) {
      const count = counts[row * rarity.length + term]!
      if (count > 0) estimate += (rarity[term]! * count) / (count + damping)
    }
    if (estimate === 0 || !accept(document)) return
    total++
    if (estimate <= floor || best.push({ row, estimate }) < size * 2) return
    trim()
    floor = best.at(-1)!.estimate
  })
  trim()
  return { rows: best.map(({ row }) => row), total }
}

/** An unconsolidated index in the layout of wink 3.1.2's `exportJSON`. Terms go by their numbers. */
function winkIndex(documents: readonly Indexed[], rows: number[], statistics: Statistics): string {
  const { counts, documentsWith, totalLength } = statistics
  const countAt = (row: number, term: number): number => counts[row * documentsWith.length + term]!
  const terms = [...documentsWith.keys()]
  const entries = rows.map((row) => ({
    freq: Object.fromEntries(terms.map((term) => [term, countAt(row, term)])),
    length: documents[row]!.vector.length,
    fieldValues: true,
  }))
  // wink takes a term's rarity from the length of its list, so entry 0 stands in for every document left out.
  const lists = terms.map((term) => {
    const ids = rows.flatMap((row, index) => (countAt(row, term) > 0 ? [index + 1] : []))
    return `[${`${ids.map((id) => `${id},`).join('')}${'0,'.repeat(documentsWith[term]! - ids.length)}`.slice(0, -1)}]`
  })
  // wink refuses fewer than three documents; pretending to more of the same average length only shifts the rarities.
  const totalDocs = Math.max(3, documents.length)
  const before = [
    { fldWeights: FIELD_WEIGHTS, bm25Params: BM25_PARAMETERS, ovFldNames: [] },
    { totalDocs, totalCorpusLength: (totalLength / documents.length) * totalDocs, consolidated: false },
    Object.fromEntries([{ freq: {}, length: 0, fieldValues: false }, ...entries].entries()),
  ]
  const after = [terms.length, Object.fromEntries(terms.entries()), {}, [], []]
  return `${JSON.stringify(before).slice(0, -1)},[${lists.join(',')}],${JSON.stringify(after).slice(1)}`
}

/** The best `limit` of the accepted documents, with the scores that wink gives when it indexes them all. */
export async function rank<D extends Indexed>(
  documents: readonly D[],
  terms: readonly string[],
  { limit, accept = () => true, pacer }: { limit: number; accept?: (document: D) => boolean; pacer: Pacer },
): Promise<Ranking<D>> {
  const hashes = Uint32Array.from(terms, hashTerm)
  const statistics: Statistics = {
    counts: new Uint8Array(documents.length * terms.length),
    documentsWith: terms.map(() => 0),
    totalLength: 0,
  }
  for (let row = 0; row < documents.length; row++) {
    tally(documents[row]!, row, hashes, statistics)
    if (row % 256 === 0 && pacer.due) await pacer.rest()
  }
  const { rows, total } = shortlist(documents, statistics, limit, accept)
  if (total === 0) return { scored: [], total, rarity: terms.map(() => 0) }
  if (pacer.due) await pacer.rest()

  const engine = createEngine()
  engine.importJSON(winkIndex(documents, rows, statistics))
  engine.definePrepTasks([(numbers) => numbers.split(',')])
  engine.consolidate(9)
  const scored = engine
    .search([...terms.keys()].join(','), limit, Boolean)
    .map(([id, score]) => ({ document: documents[rows[Number(id) - 1]!]!, score }))
  return { scored, total, rarity: engine.getIDF() }
}
