import { renderCheckpoint } from '../checkpoint/checkpoint.ts'
import type { Checkpoint, CheckpointInput } from '../checkpoint/checkpoint.ts'
import { fitText, pointerTo } from '../checkpoint/fit.ts'
import type { Disk } from '../files/verify.ts'
import { workingSet } from '../files/working-set.ts'
import { entryText } from '../history/entry.ts'
import type { History } from '../history/history.ts'
import { MESSAGE_TOKENS } from './conversation.ts'
import { planCut, POINTER_TOKENS, totalTokens } from './plan.ts'
import type { CutPlan, Shortening, WindowNode } from './plan.ts'
import { filesAllowance, limitsFor } from './policy.ts'
import type { Assessment, Outcome, WindowSettings } from './policy.ts'

/** A cut that is ready to be written. */
export interface Draft extends Outcome {
  hide: number[]
  hiddenTokens: number
  shorten: Shortening[]
  checkpoint: Checkpoint
}

export interface DraftInput extends Pick<
  CheckpointInput,
  'history' | 'pinned' | 'incoming' | 'mayAttach' | 'startedAt' | 'retrievalHint'
> {
  nodes: readonly WindowNode[]
  assessment: Assessment
  settings: WindowSettings
  /** Leave it out to learn a cut's size without touching a file. */
  disk?: Disk
}

export function shortenedText({ transcript, edges }: History, { seq, maxTokens }: Shortening): string {
  const original = transcript.entryAt(seq)!
  const text = entryText(original)
  return maxTokens <= POINTER_TOKENS
    ? pointerTo(original.seq, text.length)
    : fitText({ seq: original.seq, text }, maxTokens - MESSAGE_TOKENS, edges)
}

/** `taken` is what the rest of the conversation will hold. Without it there is no working set. */
export function checkpointFor(
  input: DraftInput,
  plan: CutPlan,
  summary: string | undefined,
  taken?: number,
): Checkpoint {
  const { history, nodes, assessment, settings, disk } = input
  const visible = new Set(nodes.slice(plan.hideCount).map(({ seq }) => seq))
  for (const { seq } of plan.shorten) visible.delete(seq)
  const staysVisible = (seq: number): boolean => history.transcript.shows(visible, seq)
  const allowance = taken === undefined ? { fresh: 0, lasting: 0 } : filesAllowance(assessment, taken, settings)
  return renderCheckpoint({
    ...input,
    isHidden: (seq) => !staysVisible(seq),
    space: assessment.space,
    workingSet:
      taken === undefined
        ? []
        : workingSet({ files: history.files.all, step: history.steps, allowance, staysVisible, disk }),
    summary,
  })
}

/**
 * Plans a cut and writes its checkpoint. With `summary`, all that may be hidden is, since the summary
 * stands in for it; an empty one shows what a summary would have to cover.
 */
export function draftCut(input: DraftInput, summary?: string): Draft | undefined {
  const { nodes, assessment, settings } = input
  // The checkpoint depends on the plan, so the plan allows for the one that would hide everything.
  const largest = checkpointFor(input, { hideCount: nodes.length, shorten: [], keptTokens: 0 }, summary)
  const limits = limitsFor(assessment, largest, settings)
  const plan = planCut(nodes, summary === undefined ? limits : { ...limits, goal: 0 })
  if (!plan) return undefined

  const hidden = nodes.slice(0, plan.hideCount)
  const checkpoint = checkpointFor(input, plan, summary, largest.tokens + plan.keptTokens)
  return {
    hide: hidden.map(({ seq }) => seq),
    hiddenTokens: totalTokens(hidden),
    shorten: plan.shorten,
    checkpoint,
    after: MESSAGE_TOKENS + checkpoint.tokens + plan.keptTokens,
    carried: checkpoint.carriedTokens,
  }
}
