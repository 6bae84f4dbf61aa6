/** When to cut, how deep, and whether a planned cut is worth the broken cache. */
import type { PlanLimits } from './plan.ts'

export type Trigger = 'step' | 'overflow' | 'manual'

export interface WindowSettings {
  targetActiveTokens: number
  keepRatio: number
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
  /** The host's count of `active` and `fixed`, which includes what the provider last reported. */
  hostCount: number
  contextWindow: number | undefined
}

export interface Assessment {
  trigger: Trigger
  load: Load
  /** The most that the conversation should hold. */
  budget: number
  /** The most that it can hold before the host's own compaction acts. */
  room: number
  due: boolean
  /** Past the emergency threshold, for a reason that a cut can remove. */
  emergency: boolean
}

/** Just under the 0.8 of the window at which the host's stock engine would summarise with a model. */
const BACKSTOP_SHARE = 0.78
/** What the conversation gets even when the fixed part leaves no room; less than the stock engine retains. */
const MIN_WINDOW_SHARE = 0.1
/** A cut should end this far within a limit, or the next is due at once. */
const HEADROOM = 0.75

export function assess(trigger: Trigger, load: Load, settings: WindowSettings): Assessment {
  const { active, fixed, incoming, hostCount, contextWindow = Infinity } = load
  // Where the host counts more than we estimate, the window is that much smaller in our tokens.
  const window = contextWindow / Math.max(1, hostCount / Math.max(1, active + fixed))
  const threshold = settings.emergencyThresholdRatio * window
  const room = Math.min(BACKSTOP_SHARE * window, threshold) - fixed
  const usable = Math.max(room, MIN_WINDOW_SHARE * window)
  return {
    trigger,
    load,
    budget: Math.floor(Math.min(settings.targetActiveTokens, usable)),
    room,
    due: trigger !== 'step' || active + incoming > Math.min(settings.targetActiveTokens, usable),
    emergency: trigger === 'step' && fixed + incoming < threshold && fixed + incoming + active >= threshold,
  }
}

export function limitsFor(assessment: Assessment, checkpointTokens: number, settings: WindowSettings): PlanLimits {
  const { trigger, load, budget, room } = assessment
  const { minRetainedNodes } = settings
  const keep = settings.keepRatio * budget
  if (trigger === 'manual') return { goal: 0, ceiling: keep, minRetainedNodes, mayShorten: false }

  const withinWindow = Math.max(HEADROOM * (room - load.incoming) - checkpointTokens, budget / 4)
  // A refusal proves the estimate or the declared window wrong, so only a cut by half can be trusted.
  const ceiling =
    trigger === 'overflow' ? Math.min(withinWindow, Math.max(0, load.active / 2 - checkpointTokens)) : withinWindow
  return { goal: Math.max(0, Math.min(keep - checkpointTokens, ceiling)), ceiling, minRetainedNodes, mayShorten: true }
}

/**
 * Whether shrinking the conversation to `after` tokens is worth it. An automatic cut must get well within
 * the budget, get out of the stock engine's reach, or at least halve the conversation, which keeps the
 * tokens billed again below the tokens added.
 */
export function isWorthwhile({ trigger, load, budget, room }: Assessment, after: number): boolean {
  const { active, incoming } = load
  if (trigger !== 'step') return after < active
  if (active - after < budget / 10) return false
  const escapesBackstop = active + incoming > room && after + incoming <= room
  return after + incoming <= HEADROOM * budget || escapesBackstop || after <= active / 2
}
