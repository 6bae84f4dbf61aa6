import { parseOrExplain } from '@dsh-context-kit/core/validation'
import * as z from 'zod'
import type { CallStatus, Scope, TracedCall } from '../domain/call.ts'
import { nameSchema, querySchema, statusSchema } from '../domain/filter.ts'
import type { CallFilter } from '../domain/filter.ts'
import type { TraceReader } from '../store/reader.ts'

export interface CallQuery extends Scope, CallFilter {
  status?: CallStatus | undefined
  /** 50 by default, at most 10,000. */
  limit?: number | undefined
  signal?: AbortSignal | undefined
}

/** The `callTraceHistory` service. It sees every workspace; calls come oldest first. */
export interface CallTraceHistory {
  /** The last `n` calls: 50 by default, at most 10,000. */
  tail(n?: number): TracedCall[]
  /** The last calls that match every given field. */
  query(query?: CallQuery): Promise<TracedCall[]>
}

const limitSchema = z.int().min(0).max(10_000).default(50)
const callQuerySchema = z.lazy(() =>
  z.strictObject({
    sessionId: z.string().optional(),
    cwd: z.string().optional(),
    name: nameSchema.optional(),
    status: statusSchema.optional(),
    since: z.number().optional(),
    query: querySchema.optional(),
    limit: limitSchema,
    signal: z.instanceof(AbortSignal).optional(),
  }),
)

export function historyService(reader: TraceReader): CallTraceHistory {
  return {
    tail: (n) => reader.tail(parseOrExplain(limitSchema, n, 'number of calls')),
    async query(query = {}) {
      const { limit, ...search } = parseOrExplain(callQuerySchema, query, 'call query')
      return (await reader.find(search, limit)).calls
    },
  }
}
