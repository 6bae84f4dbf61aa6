import { estimateTokens } from '@dsh-context-kit/core/tokens'
import { entryText } from '../history/entry.ts'
import type { History } from '../history/history.ts'
import { renderCheckpoint } from './checkpoint.ts'
import { MESSAGE_TOKENS } from './conversation.ts'
import { fitText, pointerTo } from './fit.ts'
import { planCut, POINTER_TOKENS, totalTokens } from './plan.ts'
import type { Shortening, WindowNode } from './plan.ts'
import { limitsFor } from './policy.ts'
import type { Assessment, WindowSettings } from './policy.ts'

/** A cut that is ready to be written. */
export interface Draft {
  hide: number[]
  shorten: { seq: number; text: string }[]
  checkpoint: string
  /** The size of the hidden messages, of the checkpoint, and of the whole conversation afterwards. */
  tokens: { hidden: number; checkpoint: number; after: number }
}

export interface DraftInput {
  history: History
  nodes: readonly WindowNode[]
  assessment: Assessment
  settings: WindowSettings
  retrievalHint: string
}

function shortenedText(history: History, { seq, maxTokens }: Shortening): string {
  const original = history.entryAt(seq)!
  const text = entryText(original)
  return maxTokens <= POINTER_TOKENS
    ? pointerTo(original.seq, text.length)
    : fitText(text, original.seq, maxTokens - MESSAGE_TOKENS, history.edges)
}

/**
 * Plans a cut and writes its checkpoint. With `summary`, all that may be hidden is, since the summary
 * stands in for it; an empty one shows what a summary would have to cover.
 */
export function draftCut(
  { history, nodes, assessment, settings, retrievalHint }: DraftInput,
  summary?: string,
): Draft | undefined {
  const render = (kept: readonly WindowNode[], summaryText?: string): string => {
    const visible = new Set(kept.map(({ seq }) => seq))
    return renderCheckpoint({
      progress: history.progress,
      redactor: history.redactor,
      notes: history.notes?.text,
      isHidden: (seq) => !visible.has(seq),
      budget: assessment.budget,
      retrievalHint,
      summary: summaryText,
    })
  }

  // The checkpoint depends on the plan, so the plan allows for the one that would hide everything.
  const limits = limitsFor(assessment, estimateTokens(render([])), settings)
  const plan = planCut(nodes, summary === undefined ? limits : { ...limits, goal: 0 })
  if (!plan) return undefined

  const hidden = nodes.slice(0, plan.hideCount)
  const checkpoint = render(nodes.slice(plan.hideCount), summary)
  const checkpointTokens = MESSAGE_TOKENS + estimateTokens(checkpoint)
  return {
    hide: hidden.map(({ seq }) => seq),
    shorten: plan.shorten.map((shortening) => ({ seq: shortening.seq, text: shortenedText(history, shortening) })),
    checkpoint,
    tokens: { hidden: totalTokens(hidden), checkpoint: checkpointTokens, after: checkpointTokens + plan.keptTokens },
  }
}
