/** Scales estimates so that they add up to exactly what the provider reported. */
import type { Usage } from '@dsh-context-kit/core/events'
import type { Call, Captures, Piece } from './capture.ts'
import { piecesOf } from './runs.ts'
import { CATEGORIES, sum, TEXT_CATEGORIES, totalOf } from './vocabulary.ts'
import type { Category, Composition, Section } from './vocabulary.ts'

/** A piece in one call. */
export interface Item {
  piece: Piece
  index: number
  section: Section
  /** Its share of the call's prompt. */
  composition: Composition
  tokens: number
}

/** Whole numbers in proportion to `weights` that add up to `total`, each less than one from its exact share. */
export function apportion(weights: readonly number[], total: number): number[] {
  const whole = sum(weights)
  let passed = 0
  let given = 0
  return weights.map((weight) => {
    passed += weight
    const share = (whole === 0 ? 0 : Math.round((passed / whole) * total)) - given
    given += share
    return share
  })
}

/** The reported size of the prompt. Some providers report zeros for a call that failed, which is no report. */
export function promptTokens(usage: Usage | undefined): number | undefined {
  const total = usage && usage.uncachedInputTokens + (usage.cacheReadTokens ?? 0) + (usage.cacheWriteTokens ?? 0)
  return total !== undefined && total > 0 ? total : undefined
}

/** The reported size of a call's prompt, or else the estimate. */
export function sizeOf(call: Call): number {
  return promptTokens(call.outcome?.usage) ?? totalOf(call.estimate)
}

/** Tokenizers and chat templates differ by less than this. More is something that the text does not show. */
const MAX_SCALE = 1.3

/** What the provider counted beyond the text. Spreading it over the text would blame the wrong parts. */
function surplusOf(call: Call): { images: number; unexplained: number } {
  const [size, estimate] = [sizeOf(call), totalOf(call.estimate)]
  if (call.attachments) return { images: Math.max(0, size - estimate), unexplained: 0 }
  return { images: 0, unexplained: size > estimate * MAX_SCALE ? size - estimate : 0 }
}

/** A call's tokens, in the order of `CATEGORIES`. */
export function compositionOf(call: Call): number[] {
  const { images, unexplained } = surplusOf(call)
  const weights = TEXT_CATEGORIES.map((category) => call.estimate[category] ?? 0)
  return [...apportion(weights, sizeOf(call) - images - unexplained), images, unexplained]
}

/** Some of a call's items in the provider's count: `tokens` with their share of what is unexplained. */
export function asBilled(call: Call, tokens: number): number {
  const size = sizeOf(call)
  return Math.round((tokens * size) / Math.max(1, size - surplusOf(call).unexplained))
}

function weightOf({ tokens, attachments }: { tokens: Composition; attachments?: number }, category: Category): number {
  return (category === 'images' ? attachments : tokens[category]) ?? 0
}

export function sectionOf({ kind }: Piece): Section {
  if (kind === 'system' || kind === 'options') return kind
  if (kind === 'schema') return 'tools'
  return kind === 'unknown' ? 'unclassified' : 'conversation'
}

export function itemsOf(captures: Captures, call: Call): Item[] {
  const pieces = piecesOf(captures, call)
  const current = call.summaryOnly ? -1 : pieces.findLastIndex(({ kind }) => kind === 'prompt')
  const items = pieces.map((piece, index): Item => ({
    piece,
    index,
    section: index === current ? 'current' : sectionOf(piece),
    composition: {},
    tokens: 0,
  }))
  const shareOut = (category: Category, total: number): void => {
    const whole = weightOf({ tokens: call.estimate, attachments: call.attachments }, category)
    if (whole === 0) return
    const weights = pieces.map((piece) => weightOf(piece, category))
    // The last weight stands for the pieces that a summary leaves out.
    const shares = apportion([...weights, whole - sum(weights)], total)
    for (const item of items.filter(({ index }) => weights[index]! > 0)) {
      item.composition[category] = shares[item.index]
      item.tokens += shares[item.index]!
    }
  }
  compositionOf(call).forEach((total, position) => shareOut(CATEGORIES[position]!, total))
  return items
}

export function tokensOf(items: readonly Item[]): number {
  return sum(items.map(({ tokens }) => tokens))
}
