import { hash } from 'node:crypto'
import { hasFailed } from '@dsh-context-kit/core/events'
import type { TracedCall } from './call.ts'

export interface ToolStats {
  name: string
  count: number
  /** How many ended in `error` or `denied`. */
  failed: number
  /** The share of its ended calls, from 0 to 1, that ended in `error` or `denied`. */
  errorRate: number
  /** `null` if none has ended. */
  p50Ms: number | null
  p95Ms: number | null
}

/** A call that failed each of the last times that it was made. */
export interface RepeatedFailure extends Pick<TracedCall, 'name' | 'args' | 'summary' | 'ts'> {
  failures: number
}

export interface CallStats {
  count: number
  /** Most called first. */
  tools: ToolStats[]
  /** Most failures first, each with its latest result. */
  repeatedFailures: RepeatedFailure[]
}

const MAX_REPORTED_FAILURES = 10
const MAX_TRACKED_FAILURES = 5000

/** The model words a call's `description` afresh each time, and may order its arguments differently. */
function identityOf({ name, args }: TracedCall): string {
  const fields = typeof args === 'object' && args !== null ? Object.entries(args) : [['', args] as const]
  const telling = fields.filter(([key]) => key !== 'description' || fields.length === 1)
  return hash('sha1', JSON.stringify([name, telling.sort(([a], [b]) => (a < b ? -1 : 1))]), 'base64')
}

function percentile(sorted: Float64Array, share: number): number | null {
  return sorted[Math.ceil(sorted.length * share) - 1] ?? null
}

/** Takes calls newest first. */
export class StatsCollector {
  readonly #tools = new Map<string, { count: number; ended: number; failed: number; durations: number[] }>()
  readonly #succeeded = new Set<string>()
  readonly #failing = new Map<string, RepeatedFailure>()
  #count = 0

  get count(): number {
    return this.#count
  }

  add(call: TracedCall): void {
    const { name, args, summary, ts, status, durationMs } = call
    const tool = this.#tools.get(name) ?? { count: 0, ended: 0, failed: 0, durations: [] }
    this.#tools.set(name, tool)
    this.#count++
    tool.count++
    if (durationMs === null) return
    tool.ended++
    if (status === 'ok' || status === 'error') tool.durations.push(durationMs)
    if (status === 'ok') this.#succeeded.add(identityOf(call))
    if (!hasFailed(call)) return
    tool.failed++
    const identity = identityOf(call)
    if (this.#succeeded.has(identity)) return
    const known = this.#failing.get(identity)
    if (known) known.failures++
    else if (this.#failing.size < MAX_TRACKED_FAILURES)
      this.#failing.set(identity, { name, args, summary, ts, failures: 1 })
  }

  result(): CallStats {
    const tools = [...this.#tools].map(([name, { count, ended, failed, durations }]) => {
      const sorted = Float64Array.from(durations).sort()
      return {
        name,
        count,
        failed,
        errorRate: ended && failed / ended,
        p50Ms: percentile(sorted, 0.5),
        p95Ms: percentile(sorted, 0.95),
      }
    })
    const repeated = [...this.#failing.values()].filter(({ failures }) => failures > 1)
    return {
      count: this.#count,
      tools: tools.sort((a, b) => b.count - a.count),
      repeatedFailures: repeated.sort((a, b) => b.failures - a.failures).slice(0, MAX_REPORTED_FAILURES),
    }
  }
}
