import { draftCut } from './draft.ts'
import type { DraftInput } from './draft.ts'
import { isWorthwhile, tokensUntilCut } from './policy.ts'
import type { Assessment, Outcome } from './policy.ts'

/** A cut is near when no more than this share of the budget is left. */
const NEAR_SHARE = 0.2
/** The token estimate may be this much too high. */
const ESTIMATE_ERROR = 0.05

/**
 * When the next automatic cut comes. `waiting` is over the budget with no cut that would help yet, which passes by
 * itself. `stuck` is twice over it, because of messages that no cut may hide.
 */
export type Decision = 'later' | 'soon' | 'now' | 'waiting' | 'stuck'

function isStuck({ load, budget }: Assessment, { after, carried }: Outcome): boolean {
  return load.active - carried > 2 * budget && after - carried > (1 + ESTIMATE_ERROR) * budget
}

export function decide(input: DraftInput): Decision {
  const { assessment } = input
  const near = NEAR_SHARE * assessment.budget
  // What a checkpoint would carry only ever puts the cut off, so most steps need no draft.
  if (assessment.load.active === 0 || tokensUntilCut(assessment, { carried: 0 }) > near) return 'later'
  const draft = draftCut(input)
  if (draft && isWorthwhile(assessment, draft)) return 'now'
  const outcome = draft ?? { after: assessment.load.active, carried: 0 }
  const left = tokensUntilCut(assessment, outcome)
  if (left + assessment.load.incoming < 0) return isStuck(assessment, outcome) ? 'stuck' : 'waiting'
  return left > near ? 'later' : 'soon'
}
