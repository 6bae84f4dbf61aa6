import { buildAlphabet, decodeWeights, sumCosts } from './token-estimate/model.ts'
import type { TokenModel } from './token-estimate/model.ts'
import { HAN_TIERS, WEIGHTS } from './token-estimate/weights.ts'

const MODEL: TokenModel = { alphabet: buildAlphabet(HAN_TIERS), weights: decodeWeights(WEIGHTS) }

/**
 * About how many tokens DeepSeek's tokenizer makes of `text`, in one pass and without its vocabulary.
 * Characters / 4 is less than half of the true count on Chinese and on base64.
 */
export function estimateTokens(text: string): number {
  return text === '' ? 0 : Math.max(1, Math.round(sumCosts(text, MODEL)))
}
