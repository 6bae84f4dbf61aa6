import type { Collection, Indexed } from './collection.ts'
import { positionOf } from './segment.ts'
import type { Segment } from './segment.ts'
import { hashTerm } from './term-vector.ts'

/** The documents that have a term, ascending, and how often each has it. */
export interface Postings {
  rows: Uint32Array
  counts: Uint8Array
}

const knownTotals = new WeakMap<Segment<unknown>, { size: number; length: number }>()

/** How many documents are left in a segment, and their summed length. */
function totalsOf(segment: Segment<unknown>): { size: number; length: number } {
  let totals = knownTotals.get(segment)
  if (!totals) {
    const left = segment.lengths.filter((_, row) => segment.documents[row] !== null)
    totals = { size: left.length, length: left.reduce((sum, length) => sum + length, 0) }
    knownTotals.set(segment, totals)
  }
  return totals
}

/** Several collections as one, as they were when it was made. A document goes by its row. */
export class IndexReader<D extends Indexed> {
  /** By row, with `null` for a deleted one. */
  readonly documents: readonly (D | null)[]
  readonly lengths: Uint32Array
  /** How many documents there are. */
  readonly size: number
  readonly averageLength: number
  readonly #segments: readonly Segment<D>[]

  constructor(collections: readonly Collection<D>[]) {
    this.#segments = collections.flatMap(({ segments }) => segments)
    const documents = ([] as (D | null)[]).concat(...this.#segments.map((segment) => segment.documents))
    const lengths = new Uint32Array(documents.length)
    let base = 0
    let size = 0
    let totalLength = 0
    for (const segment of this.#segments) {
      const totals = totalsOf(segment)
      size += totals.size
      totalLength += totals.length
      lengths.set(segment.lengths, base)
      base += segment.lengths.length
    }
    this.documents = documents
    this.lengths = lengths
    this.size = size
    this.averageLength = totalLength / size
  }

  /** How many documents have the term. */
  frequency(term: string): number {
    const hash = hashTerm(term)
    let having = 0
    for (const segment of this.#segments) {
      const { documents, hashes, starts, rows } = segment
      const found = positionOf(hashes, hash)
      if (found < 0) continue
      if (totalsOf(segment).size === documents.length) {
        having += starts[found + 1]! - starts[found]!
        continue
      }
      for (let at = starts[found]!, end = starts[found + 1]!; at < end; at++) {
        if (documents[rows[at]!] !== null) having++
      }
    }
    return having
  }

  /** The postings of several terms taken as one. */
  postings(terms: readonly string[]): Postings {
    const lists = terms.map((term) => this.#postingsOf(term))
    if (lists.length === 1) return lists[0]!
    const sums = new Uint8ClampedArray(this.documents.length)
    const having: number[] = []
    for (const { rows, counts } of lists) {
      rows.forEach((row, at) => {
        if (sums[row] === 0) having.push(row)
        sums[row]! += counts[at]!
      })
    }
    const rows = Uint32Array.from(having).sort()
    return { rows, counts: Uint8Array.from(rows, (row) => sums[row]!) }
  }

  #postingsOf(term: string): Postings {
    const hash = hashTerm(term)
    const rows = new Uint32Array(this.frequency(term))
    const counts = new Uint8Array(rows.length)
    let filled = 0
    let base = 0
    for (const segment of this.#segments) {
      const found = positionOf(segment.hashes, hash)
      if (found >= 0) {
        for (let at = segment.starts[found]!, end = segment.starts[found + 1]!; at < end; at++) {
          const row = segment.rows[at]!
          if (segment.documents[row] === null) continue
          rows[filled] = base + row
          counts[filled++] = segment.counts[at]!
        }
      }
      base += segment.documents.length
    }
    return { rows, counts }
  }
}
