/** The English names that `/context` and the tab share. */
import type { Reason } from './reasons.ts'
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
  images: 'Images',
  unexplained: 'Unexplained',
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

/** Each follows "The cache broke at". */
export const REASON_NAMES: Record<Reason, string> = {
  cut: 'a cut of the conversation',
  rule: 'your /rule',
  plan: 'your /plan',
  tools: 'a change of tools',
  address: 'a change of DSH’s web address',
  persona: 'a change of persona',
  plugin: 'a plugin that was added, removed or set up anew',
}
