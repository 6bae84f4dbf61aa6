/** A search for many strings at once, whose time hardly depends on how many there are. */
import { lowBytesOf } from './bytes.ts'

export const MIN_STRING_LENGTH = 8
const GRAM = 4
/** Every string covers one whole gram that starts at a multiple of this, so the text between is not read. */
const STRIDE = MIN_STRING_LENGTH - GRAM + 1
const FILTER_BITS = 18
/** The lower bits of a filter entry say at which offsets strings have that gram; this one, that a string starts so. */
const HEAD = 1 << STRIDE

function gramAt(bytes: Uint8Array, at: number): number {
  return bytes[at]! | (bytes[at + 1]! << 8) | (bytes[at + 2]! << 16) | (bytes[at + 3]! << 24)
}

function slotOf(hash: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS)
}

function headSlotOf(bytes: Uint8Array, start: number): number {
  return slotOf(Math.imul(gramAt(bytes, start), 0x85ebca6b) ^ gramAt(bytes, start + GRAM))
}

export class StringSet {
  readonly #filter = new Uint8Array(2 ** FILTER_BITS)
  #sorted: string[] = []
  #longest = 0

  /** `string` has at least `MIN_STRING_LENGTH` characters. */
  add(string: string): void {
    this.#sorted.splice(this.#countUpTo(string), 0, string)
    this.#mark(string)
  }

  keepOnly(isKept: (string: string) => boolean): void {
    this.#sorted = this.#sorted.filter(isKept)
    this.#filter.fill(0)
    for (const string of this.#sorted) this.#mark(string)
  }

  /** Calls `visit` with the longest string at each place where one starts. */
  search(text: string, visit: (string: string, start: number) => void): void {
    const filter = this.#filter
    const bytes = lowBytesOf(text)
    for (let probe = STRIDE - 1; probe + GRAM <= text.length; probe += STRIDE) {
      const offsets = filter[slotOf(gramAt(bytes, probe))]! & ~HEAD
      for (let offset = 0; offsets >> offset !== 0; offset++) {
        const start = probe - offset
        if (!((offsets >> offset) & 1) || !(filter[headSlotOf(bytes, start)]! & HEAD)) continue
        const string = this.#longestPrefixOf(text.slice(start, start + this.#longest))
        if (string !== undefined) visit(string, start)
      }
    }
  }

  #mark(string: string): void {
    const bytes = lowBytesOf(string)
    for (let offset = 0; offset < STRIDE; offset++) this.#filter[slotOf(gramAt(bytes, offset))]! |= 1 << offset
    this.#filter[headSlotOf(bytes, 0)]! |= HEAD
    this.#longest = Math.max(this.#longest, string.length)
  }

  #countUpTo(string: string): number {
    let [low, high] = [0, this.#sorted.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.#sorted[middle]! <= string) low = middle + 1
      else high = middle
    }
    return low
  }

  /** A prefix of `text` is also a prefix of the string that sorts just before `text`. */
  #longestPrefixOf(text: string): string | undefined {
    while (text.length >= MIN_STRING_LENGTH) {
      const before = this.#sorted[this.#countUpTo(text) - 1]
      if (before === undefined || text.startsWith(before)) return before
      let shared = 0
      while (before.charCodeAt(shared) === text.charCodeAt(shared)) shared++
      text = text.slice(0, shared)
    }
    return undefined
  }
}
