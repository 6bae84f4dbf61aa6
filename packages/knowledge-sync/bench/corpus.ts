import { seededRandom } from '@dsh-context-kit/testkit/measure'

const VOCABULARY = 50_000
const SYLLABLES = 'ka to ri mun del so va pir len gu ba nex o tra fi zem lu cor'.split(' ')

/** Repeatable documents and queries whose words follow Zipf's law, so that queries mix rare and very common terms. */
export class Corpus {
  readonly #random = seededRandom(7)
  readonly #words = Array.from({ length: VOCABULARY }, (_, rank) =>
    Array.from((rank + 18).toString(18), (digit) => SYLLABLES[Number.parseInt(digit, 18)]).join(''),
  )

  words(count: number): string {
    return Array.from({ length: count }, () => this.#words[Math.floor(VOCABULARY ** this.#random()) - 1]).join(' ')
  }

  /** The body is 2 KB. */
  fields(): { title: string; tags: string; body: string } {
    return { title: this.words(6), tags: this.words(2), body: this.words(400).slice(0, 2048) }
  }

  query(): string {
    return this.words(2 + Math.floor(this.#random() * 6))
  }
}
