import { merge, segmentOf } from './segment.ts'
import type { Segment } from './segment.ts'
import type { TermVector } from './term-vector.ts'

export interface Indexed {
  vector: TermVector
}

/** A document weighs as much as this many postings, so that a segment has at most 2,048 however short they are. */
const DOCUMENT_WEIGHT = 256
/** A segment of this weight merges no further, which keeps any one `add` or `delete` to a few milliseconds. */
const FULL_WEIGHT = 2 ** 18

/** Two segments of one tier are merged. A full segment has none. */
function tierOf({ documents, rows }: Segment<unknown>): number | undefined {
  const weight = rows.length + documents.length * DOCUMENT_WEIGHT
  return weight < FULL_WEIGHT ? Math.clz32(weight) : undefined
}

/** Documents that can be searched, added and deleted. */
export class Collection<D extends Indexed> {
  #segments: readonly Segment<D>[]
  /** Each document's segment, known by its `lengths`, which a deletion keeps. Built by the first deletion. */
  #homes: Map<D, Uint32Array> | undefined

  /** Given another collection's segments, it is a copy that costs nothing and does not see that one's changes. */
  constructor(segments: readonly Segment<D>[] = []) {
    this.#segments = segments
  }

  /** The same array until the collection changes. */
  get segments(): readonly Segment<D>[] {
    return this.#segments
  }

  documents(): D[] {
    return this.#segments.flatMap(({ documents }) => documents.filter((document) => document !== null))
  }

  /** The document must not be here already. Its `vector` is read now and never again. */
  add(document: D): void {
    this.#insert(segmentOf(document, document.vector))
  }

  delete(document: D): void {
    if (!this.#homes) {
      this.#homes = new Map()
      for (const segment of this.#segments) this.#noteHome(segment)
    }
    const home = this.#homes.get(document)
    const old = this.#segments.find(({ lengths }) => lengths === home)
    if (!old) return
    this.#homes.delete(document)
    const documents = old.documents.with(old.documents.indexOf(document), null)
    const left = documents.reduce((sum, other) => sum + Number(other !== null), 0)
    if (left * 2 > documents.length) {
      this.#segments = this.#segments.with(this.#segments.indexOf(old), { ...old, documents })
      return
    }
    this.#segments = this.#segments.filter((segment) => segment !== old)
    if (left > 0) this.#insert(merge([{ ...old, documents }]))
  }

  #insert(segment: Segment<D>): void {
    const tier = tierOf(segment)
    const peer = tier === undefined ? undefined : this.#segments.findLast((other) => tierOf(other) === tier)
    if (peer) {
      this.#segments = this.#segments.filter((other) => other !== peer)
      return this.#insert(merge([peer, segment]))
    }
    this.#segments = [...this.#segments, segment]
    if (this.#homes) this.#noteHome(segment)
  }

  #noteHome({ documents, lengths }: Segment<D>): void {
    for (const document of documents) if (document !== null) this.#homes?.set(document, lengths)
  }
}
