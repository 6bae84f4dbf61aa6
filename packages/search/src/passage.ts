/** Cuts a text into the short stretches that are worth ranking. */
import type { Pacer } from '@dsh-context-kit/core/pacer'
import { cluesTo } from './clues.ts'
import type { Term } from './query.ts'
import type { Tokenizer } from './tokenizer.ts'

/** In characters: about two sentences, and short enough for a snippet. */
const PASSAGE_LENGTH = 240
/** Of one text. wink cannot pause, so what it is given must be bounded. */
const MAX_PASSAGES = 4

export interface Match {
  /** Which of the query's terms. */
  term: number
  offset: number
}

/** The matches in one stretch of text, in order. */
export type Passage = readonly Match[]

export class PassageFinder {
  readonly #terms: readonly Term[]
  readonly #numbers = new Map<string, number[]>()
  readonly #tokenizer: Tokenizer
  readonly #clues: RegExp

  constructor(terms: readonly Term[], tokenizer: Tokenizer) {
    this.#terms = terms
    this.#tokenizer = tokenizer
    terms.forEach(({ forms }, number) => {
      for (const form of forms) this.#numbers.set(form, [...(this.#numbers.get(form) ?? []), number])
    })
    this.#clues = cluesTo([...this.#numbers.keys()])
  }

  /** Passages that no other contains. Where there are too many, those with the rarest terms, and then the fullest. */
  async passagesOf(text: string, pacer: Pacer): Promise<Passage[]> {
    const matches = await this.#matchesOf(text, pacer)
    const counts = new Uint32Array(this.#terms.length)
    const kept: { from: number; to: number; promise: number }[] = []
    let rarity = 0
    let to = 0
    for (let from = 0; to < matches.length; from++) {
      const first = matches[from]!
      const reached = to
      for (; to < matches.length && matches[to]!.offset - first.offset < PASSAGE_LENGTH; to++) {
        const { term } = matches[to]!
        if (counts[term]!++ === 0) rarity += this.#terms[term]!.rarity
      }
      const promise = Math.round(rarity * 1000) * 1000 + to - from
      if (to > reached && promise > (kept[MAX_PASSAGES - 1]?.promise ?? 0)) {
        kept.splice(kept.findLastIndex((other) => other.promise >= promise) + 1, 0, { from, to, promise })
        if (kept.length > MAX_PASSAGES) kept.pop()
      }
      if (--counts[first.term]! === 0) rarity -= this.#terms[first.term]!.rarity
    }
    return kept.map((window) => matches.slice(window.from, window.to))
  }

  async #matchesOf(text: string, pacer: Pacer): Promise<Match[]> {
    const matches: Match[] = []
    const collect = (form: string, offset: number): void => {
      const numbers = this.#numbers.get(form)
      if (numbers) for (const term of numbers) matches.push({ term, offset })
    }
    await this.#tokenizer.scan(text, collect, pacer, this.#clues)
    return matches
  }
}
