import type { SessionInfo } from '@dsh-context-kit/core/events'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { listSessions } from '@dsh-context-kit/dsh-adapter/server/session-reads'

/** A session, then each that it was forked from and that still exists. */
export async function lineageOf(ctx: HostContext, info: SessionInfo): Promise<SessionInfo[]> {
  const lineage = new Set([info])
  if (info.parentId === undefined || info.isSubagent) return [info]
  const all = new Map((await listSessions(ctx)).map((session) => [session.id, session]))
  for (const { parentId = '' } of lineage) if (all.has(parentId)) lineage.add(all.get(parentId)!)
  return [...lineage]
}

export async function lineageIds(ctx: HostContext, info: SessionInfo): Promise<string[]> {
  return (await lineageOf(ctx, info)).map(({ id }) => id)
}
