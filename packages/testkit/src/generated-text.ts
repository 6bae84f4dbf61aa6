import { seededRandom } from './measure.ts'

const NOUNS = `session request window result message buffer config handler stream theme editor cursor render value index
  options context provider component terminal line width color state event token model input output`.split(/\s+/)
const VERBS = 'read write update create resolve render parse check build load handle format find apply'.split(' ')
const LINKS = 'the a this that each and so then with from before after when because into for'.split(' ')

/** Repeatable filler of exact lengths, at about four characters a token like real code and prose. */
export class TextGenerator {
  readonly #random: () => number

  constructor(seed: number) {
    this.#random = seededRandom(seed)
  }

  prose(length: number): string {
    return this.#fill(
      length,
      () => `${this.#pick(LINKS)} ${this.#pick(NOUNS)} ${this.#pick(VERBS)}s${this.#pick([' ', ' ', ', ', '. '])}`,
    )
  }

  code(length: number): string {
    const name = (first: string[]): string =>
      this.#pick(first) + this.#pick(NOUNS).replace(/^./, (letter) => letter.toUpperCase())
    const lines = [
      () => `  const ${name(NOUNS)} = await ${name(VERBS)}(${this.#pick(NOUNS)}, ${this.#pick(NOUNS)})\n`,
      () => `  if (${this.#pick(NOUNS)}.${name(NOUNS)} > ${Math.floor(this.#random() * 500)}) return ${name(NOUNS)}\n`,
      () => `  // ${this.prose(60).trim()}\n`,
      () => `export function ${name(VERBS)}(${this.#pick(NOUNS)}: string): void {\n`,
    ]
    return this.#fill(length, () => this.#pick(lines)())
  }

  #pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.#random() * choices.length)]!
  }

  #fill(length: number, piece: () => string): string {
    const pieces: string[] = []
    for (let filled = 0; filled < length; filled += pieces.at(-1)!.length) pieces.push(piece())
    return pieces.join('').slice(0, length)
  }
}
