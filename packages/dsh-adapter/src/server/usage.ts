/** A session's token totals as the host counts them, which is what its own pages show. */
import type { Usage } from '@dsh-context-kit/core/events'
import type { HostContext } from './context.ts'
import type { HostEvent } from './events.ts'
import { refuse } from './refusals.ts'
import { liveSession, readHostLog, toSessionLog } from './session-reads.ts'
import type { HostLog, SessionLog } from './session-reads.ts'
import type { HostSession } from './session.ts'

export type UsageTotals = Required<Omit<Usage, 'reasoningTokens'>>

type Snapshot = HostLog['projections']

export interface Projections {
  snapshot(session: HostSession): Snapshot
  restore(checkpoint: object, events: readonly HostEvent[], from: number): { snapshot: Snapshot }
}

function project(ctx: HostContext, { header, events }: HostLog): Snapshot {
  const projections = ctx.get('sessionProjections') as Projections | undefined
  const live = liveSession(ctx, header.id)
  return live ? projections?.snapshot(live) : projections?.restore({}, events, 0).snapshot
}

/** The totals of a live or cold session, with its log. Those of a fork include the turns that it inherited. */
export async function readUsage(ctx: HostContext, id: string): Promise<{ totals: UsageTotals; log: SessionLog }> {
  const log = await readHostLog(ctx, id)
  const totals = (log.projections ?? project(ctx, log))?.values.tokenUsage as UsageTotals | undefined
  if (!totals) throw refuse('countsNoTokens')
  return { totals, log: toSessionLog(log) }
}
