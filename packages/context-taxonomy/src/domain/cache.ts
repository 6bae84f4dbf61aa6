/** Why a call did or did not hit the provider's prompt cache. */
import type { Call, Captures } from './capture.ts'
import { compare } from './compare.ts'
import type { Change } from './compare.ts'
import { itemsOf, promptTokens, sizeOf, tokensOf } from './reconcile.ts'
import { startsWith } from './runs.ts'

type CacheCause =
  /** No earlier call is there to compare with, or only its summary. */
  | 'unknown'
  | 'first'
  /** The prefix is intact, and the provider served it from its cache or did not say. */
  | 'intact'
  | 'provider-miss'
  | 'model-changed'
  | 'diverged'

export interface CacheVerdict {
  cause: CacheCause
  /** The earlier call that the provider could have cached. */
  against?: number
  idleMs?: number
  divergence?: Change
  /** Tokens before the divergence, or the whole of the earlier prompt. */
  prefixTokens: number
  /** Tokens that the earlier call had sent and that were not read from the cache. */
  rebilledTokens: number
  /** Whether the provider reported cache reads. If not, `rebilledTokens` follows from the prefix alone. */
  reported: boolean
  isBreak: boolean
  /** Messages were removed or shortened. */
  isCut: boolean
}

/** Providers cache in blocks, so the tail of a prompt is often not cached; and composition is an estimate. */
export function cacheTolerance(tokens: number): number {
  return Math.max(256, tokens / 100)
}

/** A refused request leaves nothing in the cache, so a retry is judged against the last call that got through. */
function baselineOf(calls: readonly Call[], position: number): Call | undefined {
  for (let index = position - 1; index >= 0 && calls[index]!.number === calls[index + 1]!.number - 1; index--) {
    if (calls[index]!.outcome?.status !== 'failed') return calls[index]
  }
  return undefined
}

function shrinksConversation({ type, before, after }: Change): boolean {
  if (!before?.piece.isMessage || before.piece.kind === 'system') return false
  return type === 'removed' || (type === 'changed' && after.tokens < before.tokens)
}

export function judgeCache(captures: Captures, position: number): CacheVerdict {
  const call = captures.calls[position]!
  const baseline = baselineOf(captures.calls, position)
  const usage = call.outcome?.usage
  const cacheRead = promptTokens(usage) === undefined ? undefined : usage?.cacheReadTokens
  const nothing = {
    prefixTokens: 0,
    rebilledTokens: 0,
    reported: cacheRead !== undefined,
    isBreak: false,
    isCut: false,
  }
  if (!baseline) return { ...nothing, cause: call.number === position + 1 ? 'first' : 'unknown' }
  if (baseline.summaryOnly || call.summaryOnly) return { ...nothing, cause: 'unknown' }

  const comparison = startsWith(call.runs, baseline.runs)
    ? undefined
    : compare(itemsOf(captures, baseline), itemsOf(captures, call))
  const divergence = comparison?.divergence
  const modelChanged = call.model !== baseline.model || call.provider !== baseline.provider
  const carried = divergence ? comparison.carriedTokens : Math.min(sizeOf(baseline), sizeOf(call))
  const prefixTokens = modelChanged ? 0 : divergence ? tokensOf(comparison.prefix) : carried
  const wasBilled = call.outcome?.status !== 'failed'
  const rebilledTokens = wasBilled ? Math.max(0, carried - (cacheRead ?? prefixTokens)) : 0
  // Without a report on the earlier call, its size is only an estimate, and it may never have been cached.
  const provable = divergence !== undefined || modelChanged || promptTokens(baseline.outcome?.usage) !== undefined
  const isBreak = provable && rebilledTokens > cacheTolerance(carried)
  return {
    cause: modelChanged ? 'model-changed' : divergence ? 'diverged' : isBreak ? 'provider-miss' : 'intact',
    against: baseline.number,
    idleMs: Math.max(0, call.time - baseline.time - (baseline.outcome?.durationMs ?? 0)),
    divergence,
    prefixTokens,
    rebilledTokens: provable ? rebilledTokens : 0,
    reported: nothing.reported,
    isBreak,
    isCut: comparison?.changes.some(shrinksConversation) ?? false,
  }
}
