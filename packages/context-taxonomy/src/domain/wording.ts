/** The English names that `/context` and the tab share. */
import type { Category, PieceKind } from './vocabulary.ts'

export const CATEGORY_NAMES: Record<Category, string> = {
  system: 'System prompt',
  tools: 'Tool schemas',
  context: 'Added context',
  user: 'Your messages',
  assistant: 'Replies and calls',
  reasoning: 'Reasoning',
  results: 'Tool results',
  other: 'Unclassified',
}

export const KIND_NAMES: Record<PieceKind, string> = {
  system: 'System prompt',
  schema: 'Tool schema',
  instructions: 'Instructions',
  context: 'Added context',
  checkpoint: 'Checkpoint',
  prompt: 'Prompt',
  reply: 'Model reply',
  result: 'Tool result',
  options: 'Request options',
  unknown: 'Unclassified',
}
