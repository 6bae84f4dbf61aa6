import { hash } from 'node:crypto'
import { messageText } from './wire.ts'
import type { WireRequest } from './wire.ts'

export type CountTokens = (text: string) => number

export interface PromptUsage {
  promptTokens: number
  cachedTokens: number
  /** Written to the cache at the client's wish, and so billed apart. */
  writtenTokens: number
}

/** What opens the reply comes after any cache mark, so a marked request always has some plain input. */
const REPLY_OPENING_TOKENS = 3

/** A provider's prompt cache: the longest run of whole messages seen before is a hit, tools first. */
export class PrefixCache {
  readonly #seen = new Set<string>()
  readonly #countTokens: CountTokens

  constructor(countTokens: CountTokens) {
    this.#countTokens = countTokens
  }

  /** Prices `request`. Its prefixes are cached only once `remember` is called, as a refused request's never are. */
  measure(request: WireRequest): PromptUsage & { remember(): void } {
    const tools = request.tools ? JSON.stringify(request.tools) : ''
    const parts = [
      { identity: request.model + tools, text: tools },
      ...request.messages.map((message) => ({ identity: JSON.stringify(message), text: messageText(message) })),
    ]
    const prefixes: string[] = []
    let promptTokens = 0
    let cachedTokens = 0
    let cacheableTokens = 0
    const { markedMessages } = request
    for (const [index, { identity, text }] of parts.entries()) {
      promptTokens += this.#countTokens(text)
      if (index > (markedMessages ?? Infinity)) continue
      const prefix = hash('sha1', (prefixes.at(-1) ?? '') + identity)
      prefixes.push(prefix)
      cacheableTokens = promptTokens
      if (this.#seen.has(prefix)) cachedTokens = promptTokens
    }
    const isMarked = markedMessages !== undefined
    return {
      promptTokens: promptTokens + (isMarked ? REPLY_OPENING_TOKENS : 0),
      cachedTokens,
      writtenTokens: isMarked ? cacheableTokens - cachedTokens : 0,
      remember: () => prefixes.forEach((prefix) => this.#seen.add(prefix)),
    }
  }

  /** Forgets everything, as a provider does after a while. */
  clear(): void {
    this.#seen.clear()
  }
}
