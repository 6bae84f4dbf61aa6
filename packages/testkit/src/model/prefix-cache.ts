import { hash } from 'node:crypto'
import { messageText } from './wire.ts'
import type { WireRequest } from './wire.ts'

export type CountTokens = (text: string) => number

export interface PromptUsage {
  promptTokens: number
  cachedTokens: number
}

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
    for (const { identity, text } of parts) {
      const prefix = hash('sha1', (prefixes.at(-1) ?? '') + identity)
      prefixes.push(prefix)
      promptTokens += this.#countTokens(text)
      if (this.#seen.has(prefix)) cachedTokens = promptTokens
    }
    return { promptTokens, cachedTokens, remember: () => prefixes.forEach((prefix) => this.#seen.add(prefix)) }
  }

  /** Forgets everything, as a provider does after a while. */
  clear(): void {
    this.#seen.clear()
  }
}
