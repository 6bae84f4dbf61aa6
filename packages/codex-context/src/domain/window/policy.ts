/** When to cut, how deep, and whether a planned cut is worth the broken cache. */
import type { Allowance } from '../files/working-set.ts'
import type { PlanLimits } from './plan.ts'

export type Trigger = 'step' | 'overflow' | 'manual'

export interface WindowSettings {
  targetActiveTokens: number
  keepRatio?: number | undefined
  workingSetRatio: number
  minRetainedNodes: number
  emergencyThresholdRatio: number
}

/** The next request, in tokens. */
export interface Load {
  /** The visible messages that a cut can shrink. */
  active: number
  /** System prompt, tools and standing context, which it cannot. */
  fixed: number
  /** Messages that are about to enter. */
  incoming: number
  /** Hidden material that the agent has lately fetched again. */
  refetched: number
  /** All that the session has held, which is what the host would send without a window. */
  lifetime: number
  /** The host's count of `active` and `fixed`, which includes what the provider last reported. */
  hostCount: number
  contextWindow: number | undefined
  /** The count at which the host's own engine would have a model summarise. */
  stockLimit: number
}

export interface Assessment {
  trigger: Trigger
  load: Load
  /** The most that the conversation should hold, besides what a checkpoint carries. */
  budget: number
  /** The most that it can hold in all before the host's own compaction acts. */
  room: number
  /** The most that it may hold in all after a cut. */
  space: number
  /** Past the emergency threshold, for a reason that a cut can remove. */
  emergency: boolean
}

/** The size of the conversation after a cut, and the part of it that is outside the budget. */
export interface Outcome {
  after: number
  carried: number
}

/** Just under the stock engine's limit. */
const BACKSTOP_SHARE = 0.975
/** What the conversation gets even when the fixed part leaves no room; less than the stock engine retains. */
const MIN_WINDOW_SHARE = 0.1
/** A cut should end this far within a limit, or the next is due at once. */
const HEADROOM = 0.75
/** What remains after a cut is billed again, and the checkpoint already holds what matters of the rest. */
const DEFAULT_KEEP_TOKENS = 2500
/** What was just read may fill this much of the model's window, or several budgets if that is more. */
const FRESH = { windowShare: 0.15, budgets: 3 }
/** A long session has more files in hand, and a window saves more in it, so its working set grows to a multiple. */
const LONG_SESSION = { share: 0.12, most: 4 }
/** The share of the space that files may take until the agent has had to fetch something again. */
const FILES_SHARE = 0.6
/** Above this, billing what is carried again is so dear that a cut must free more than it keeps, in proportion. */
const LARGE_CARRY = 50_000

export function assess(trigger: Trigger, load: Load, settings: WindowSettings): Assessment {
  const { active, fixed, incoming, refetched, hostCount, contextWindow = Infinity, stockLimit } = load
  // Where the host counts more than we estimate, the window is that much smaller in our tokens.
  const scale = Math.max(1, hostCount / Math.max(1, active + fixed))
  const threshold = (settings.emergencyThresholdRatio * contextWindow) / scale
  const room = Math.min((BACKSTOP_SHARE * stockLimit) / scale, threshold) - fixed
  const usable = Math.max(room, (MIN_WINDOW_SHARE * Math.min(contextWindow, stockLimit / 0.8)) / scale)
  // Twice, so that there is room to use what was fetched.
  const budget = Math.floor(Math.min(settings.targetActiveTokens + 2 * refetched, usable))
  const withinWindow = Math.max(HEADROOM * (room - incoming), Math.min(usable, settings.targetActiveTokens) / 2)
  return {
    trigger,
    load,
    budget,
    room,
    // A refusal proves the estimate or the declared window wrong, so only a cut by half can be trusted.
    space: trigger === 'overflow' ? Math.min(withinWindow, active / 2) : withinWindow,
    emergency: trigger === 'step' && fixed + incoming < threshold && fixed + incoming + active >= threshold,
  }
}

/** `checkpoint` is the size of one that has no working set yet. */
export function limitsFor(
  { trigger, budget, space }: Assessment,
  checkpoint: { tokens: number; carriedTokens: number },
  { keepRatio, minRetainedNodes }: WindowSettings,
): PlanLimits {
  const keep = keepRatio === undefined ? Math.min(budget / 4, DEFAULT_KEEP_TOKENS) : keepRatio * budget
  if (trigger === 'manual') return { goal: 0, ceiling: Math.max(keep, budget / 4), minRetainedNodes, mayShorten: false }
  const ceiling = Math.max(0, space - checkpoint.tokens)
  const goal = keep - (checkpoint.tokens - checkpoint.carriedTokens)
  return { goal: Math.max(0, Math.min(goal, ceiling)), ceiling, minRetainedNodes, mayShorten: true }
}

/** What the working set may take, when the rest of the conversation will hold `taken` tokens. */
export function filesAllowance(
  { trigger, load, space }: Assessment,
  taken: number,
  settings: WindowSettings,
): Allowance {
  const { targetActiveTokens, workingSetRatio } = settings
  const left = workingSetRatio === 0 ? 0 : Math.min(space - taken, load.refetched > 0 ? Infinity : FILES_SHARE * space)
  const base = workingSetRatio * targetActiveTokens
  const lasting =
    Math.min(Math.max(base, LONG_SESSION.share * load.lifetime), LONG_SESSION.most * base) + load.refetched
  const fresh =
    Math.max(FRESH.budgets * targetActiveTokens, FRESH.windowShare * (load.contextWindow ?? 0)) + load.refetched
  return {
    lasting: Math.min(left, lasting),
    fresh: Math.min(left, trigger === 'manual' ? lasting : Math.max(fresh, lasting)),
  }
}

/** How many more tokens the conversation can take before an automatic cut is due. */
export function tokensUntilCut({ load, budget, room }: Assessment, { carried }: Pick<Outcome, 'carried'>): number {
  const repaid = carried * Math.max(1, carried / LARGE_CARRY)
  return Math.min(Math.max(room, budget), carried + Math.max(budget, repaid)) - load.active - load.incoming
}

/**
 * Whether a cut is worth it. An automatic one must get well within the budget, get out of the stock engine's reach,
 * or at least halve the conversation, which keeps the tokens billed again below the tokens added.
 */
export function isWorthwhile(assessment: Assessment, { after, carried }: Outcome): boolean {
  const { trigger, load, budget, room } = assessment
  const { active, incoming } = load
  if (trigger !== 'step') return after < active
  if (tokensUntilCut(assessment, { carried }) >= 0 || active - after < budget / 10) return false
  const escapesBackstop = active + incoming > room && after + incoming <= room
  return after - carried + incoming <= HEADROOM * budget || escapesBackstop || after - carried <= (active - carried) / 2
}
