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

function countUpTo(sorted: readonly string[], string: string): number {
  let [low, high] = [0, sorted.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (sorted[middle]! <= string) low = middle + 1
    else high = middle
  }
  return low
}

/** A prefix of `text` is also a prefix of the string that sorts just before `text`. */
function longestPrefixOf(sorted: readonly string[], text: string): string | undefined {
  while (text.length >= MIN_STRING_LENGTH) {
    const before = sorted[sorted.length === 1 ? 0 : countUpTo(sorted, text) - 1]
    if (before === undefined || text.slice(0, before.length) === before) return before
    if (sorted.length === 1) break
    let shared = 0
    while (before.charCodeAt(shared) === text.charCodeAt(shared)) shared++
    text = text.slice(0, shared)
  }
  return undefined
}

export class StringSet {
  readonly #filter = new Uint8Array(2 ** FILTER_BITS)
  /** The strings, sorted, by the slot of their first characters. Most slots have one. */
  readonly #byHead = new Map<number, string[]>()
  #longest = 0

  /** `string` has at least `MIN_STRING_LENGTH` characters. */
  add(string: string): void {
    const bytes = lowBytesOf(string)
    for (let offset = 0; offset < STRIDE; offset++) this.#filter[slotOf(gramAt(bytes, offset))]! |= 1 << offset
    const head = headSlotOf(bytes, 0)
    this.#filter[head]! |= HEAD
    const sorted = this.#byHead.get(head) ?? []
    sorted.splice(countUpTo(sorted, string), 0, string)
    this.#byHead.set(head, sorted)
    this.#longest = Math.max(this.#longest, string.length)
  }

  keepOnly(isKept: (string: string) => boolean): void {
    const kept = [...this.#byHead.values()].flat().filter(isKept)
    this.#byHead.clear()
    this.#filter.fill(0)
    for (const string of kept) this.add(string)
  }

  /** Calls `visit` with the longest string at each place where one starts. */
  search(text: string, visit: (string: string, start: number) => void): void {
    if (text.length < MIN_STRING_LENGTH) return
    const filter = this.#filter
    const bytes = lowBytesOf(text)
    for (let probe = STRIDE - 1; probe + GRAM <= bytes.length; probe += STRIDE) {
      const offsets = filter[slotOf(gramAt(bytes, probe))]! & ~HEAD
      for (let offset = 0; offsets >> offset !== 0; offset++) {
        if (!((offsets >> offset) & 1)) continue
        const start = probe - offset
        const head = headSlotOf(bytes, start)
        if (!(filter[head]! & HEAD)) continue
        const string = longestPrefixOf(this.#byHead.get(head)!, text.slice(start, start + this.#longest))
        if (string !== undefined) visit(string, start)
      }
    }
  }
}
