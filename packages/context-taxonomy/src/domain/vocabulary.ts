/** The words that server and browser share. */

/** What the text of a request is estimated in. */
export const TEXT_CATEGORIES = [
  'system',
  'tools',
  'context',
  'user',
  'assistant',
  'reasoning',
  'results',
  'other',
] as const

/** What tokens are spent on, in the order that the chart stacks them. The last two come only from a reported total. */
export const CATEGORIES = [...TEXT_CATEGORIES, 'images', 'unexplained'] as const
export type Category = (typeof CATEGORIES)[number]

/** Tokens by category. */
export type Composition = Partial<Record<Category, number>>

export const PIECE_KINDS = [
  'system',
  'schema',
  'instructions',
  'context',
  'checkpoint',
  'prompt',
  'reply',
  'result',
  'options',
  'unknown',
] as const
export type PieceKind = (typeof PIECE_KINDS)[number]

export const SECTIONS = ['system', 'conversation', 'current', 'tools', 'options', 'unclassified'] as const
export type Section = (typeof SECTIONS)[number]

export const DROP_REASONS = ['expired', 'limit', 'quota', 'deleted', 'busy', 'failed', 'damaged'] as const
export type DropReason = (typeof DROP_REASONS)[number]

export const TOOL_SCOPES = ['session', 'project'] as const
export type ToolScope = (typeof TOOL_SCOPES)[number]

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

export function totalOf(composition: Composition): number {
  return sum(Object.values(composition))
}
