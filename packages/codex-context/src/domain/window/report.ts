/** What `/window` shows. */
import { pageOf } from '@dsh-context-kit/core/text'
import type { Checkpoint } from '../checkpoint/checkpoint.ts'
import { checkpointFor, draftCut } from './draft.ts'
import type { DraftInput } from './draft.ts'
import { tokensUntilCut } from './policy.ts'

const SHOWN_CHECKPOINT_LENGTH = 12_000

export interface WindowReport {
  messages: number
  tokens: { active: number; carried: number; budget: number; stretch: number; fixed: number; untilCut: number }
  contextWindow: number | undefined
  /** What a cut now would put in its checkpoint. */
  kept: Checkpoint['sections']
  /** The one in view, or its start. */
  checkpoint: { seq: number; text: string; nextOffset: number | undefined } | undefined
}

export function reportWindow(input: DraftInput): WindowReport {
  const { history, nodes, assessment, settings } = input
  const { active, fixed, contextWindow } = assessment.load
  const { sections, carriedTokens } = checkpointFor(
    input,
    { hideCount: nodes.length, shorten: [], keptTokens: 0 },
    undefined,
    0,
  )
  const carried = Math.min(active, draftCut(input)?.carried ?? carriedTokens)
  const last = history.progress.lastCheckpoint
  const page = last && pageOf(last.text, 0, SHOWN_CHECKPOINT_LENGTH, history.edges)
  const { budget } = assessment
  const stretch = Math.max(0, budget - settings.targetActiveTokens)
  return {
    messages: nodes.length,
    tokens: { active, carried, budget, stretch, fixed, untilCut: Math.max(0, tokensUntilCut(assessment, { carried })) },
    contextWindow,
    kept: sections.filter(({ name }) => name !== 'rest'),
    checkpoint: page && { seq: last.seq, text: page.text, nextOffset: page.next },
  }
}
