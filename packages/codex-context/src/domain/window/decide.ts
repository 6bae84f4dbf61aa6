import { draftCut } from './draft.ts'
import type { DraftInput } from './draft.ts'
import { isWorthwhile, tokensUntilCut } from './policy.ts'

/** A cut is near when no more than this share of the budget is left. */
const NEAR_SHARE = 0.2

/** When the next automatic cut comes. `stuck` is over the budget, with no cut that would help. */
export function decide(input: DraftInput): 'later' | 'soon' | 'now' | 'stuck' {
  const { assessment } = input
  const near = NEAR_SHARE * assessment.budget
  // What a checkpoint would carry only ever puts the cut off, so most steps need no draft.
  if (assessment.load.active === 0 || tokensUntilCut(assessment, { carried: 0 }) > near) return 'later'
  const draft = draftCut(input)
  if (draft && isWorthwhile(assessment, draft)) return 'now'
  const left = tokensUntilCut(assessment, draft ?? { carried: 0 })
  if (left + assessment.load.incoming < 0) return 'stuck'
  return left > near ? 'later' : 'soon'
}
