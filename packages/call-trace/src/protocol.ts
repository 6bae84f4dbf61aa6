import { endpoint } from '@dsh-context-kit/dsh-adapter/protocol'
import * as z from 'zod'
import type { TracedCall } from './domain/call.ts'
import { nameSchema, statusSchema } from './domain/filter.ts'
import { MAX_ROWS } from './domain/tree.ts'

/** A call without its arguments and result, which are fetched when it is expanded. */
export interface CallRow extends Omit<TracedCall, 'args' | 'summary'> {
  /** What it was about: the command, path or query. */
  subject: string
  /** False for a call that is listed only because calls under it are. */
  matches: boolean
}

export interface Listing {
  revision: string
  /** Oldest first. */
  rows: CallRow[]
  more: boolean
  /** Whether the search gave up before it reached the oldest call. */
  partial: boolean
  /** The tools seen on the way, for the filter. */
  tools: string[]
  /** Why calls are not being recorded. */
  fault?: string
}

const sessionId = z.string().max(200)

export const protocol = {
  /** Answers `null` while `revision` is still current. Without `sessionId`, it lists every session's calls. */
  list: endpoint(() =>
    z.strictObject({
      sessionId: sessionId.optional(),
      name: nameSchema.optional(),
      status: statusSchema.optional(),
      limit: z.int().min(1).max(MAX_ROWS),
      revision: z.string().max(400).optional(),
    }),
  ).returns<Listing | null>(),
  /** Answers `null` for a call that has been deleted. */
  call: endpoint(() => z.strictObject({ agentId: sessionId, id: z.string().max(64) })).returns<TracedCall | null>(),
}

export type TraceProtocol = typeof protocol
