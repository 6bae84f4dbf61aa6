import { isAbsolute, relative, resolve, sep } from 'node:path'
import { errorMessage } from '@dsh-context-kit/core/errors'
import type { SessionEvent, ToolCall, TurnEnd } from '@dsh-context-kit/core/events'
import { clipLine } from '@dsh-context-kit/core/text'
import { changedFile } from '@dsh-context-kit/dsh-adapter/server/builtin-tools'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { listSessions, readSessionLog } from '@dsh-context-kit/dsh-adapter/server/session-reads'
import type { SessionLog } from '@dsh-context-kit/dsh-adapter/server/session-reads'

function changedBy({ info, events }: SessionLog, counts: (event: SessionEvent) => boolean): string[] {
  const started = new Map<string, ToolCall>()
  const succeeded: ToolCall[] = []
  for (const event of events.filter(counts)) {
    if (event.type === 'tool-call') started.set(event.callId, event)
    if (event.type === 'nested-call' && !event.isError) succeeded.push(event)
    if (event.type !== 'tool-result' || event.isError || event.replaces !== undefined) continue
    const call = started.get(event.callId)
    if (call) succeeded.push(call)
  }
  return succeeded.flatMap((call) => changedFile(call) ?? []).map((path) => resolve(info.cwd ?? '', path))
}

async function subagentsBelow(ctx: HostContext, rootId: string): Promise<string[]> {
  const childrenOf = Map.groupBy(
    (await listSessions(ctx)).filter(({ isSubagent }) => isSubagent),
    ({ parentId }) => parentId,
  )
  const family = new Set([rootId])
  for (const id of family) for (const child of childrenOf.get(id) ?? []) family.add(child.id)
  return [...family].slice(1)
}

function displayPath(cwd: string | undefined, path: string): string {
  const route = cwd === undefined ? path : relative(cwd, path)
  return route.startsWith(`..${sep}`) || isAbsolute(route) ? path : route
}

/** The files that the file tools of a session and its subagents changed after a turn's end. */
export async function filesChangedAfter(
  ctx: HostContext,
  log: SessionLog,
  end: TurnEnd,
): Promise<{ files: string[]; unchecked?: string }> {
  const paths = new Set(changedBy(log, ({ seq }) => seq > end.seq))
  let unchecked: string | undefined
  const skip = (error: unknown): undefined => void (unchecked ??= clipLine(errorMessage(error), 300))
  for (const id of (await subagentsBelow(ctx, log.info.id).catch(skip)) ?? []) {
    const child = await readSessionLog(ctx, id).catch(skip)
    if (!child) continue
    for (const path of changedBy(child, ({ seq, time }) => seq >= child.info.inheritedEvents && time > end.time))
      paths.add(path)
  }
  return { files: [...paths].map((path) => displayPath(log.info.cwd, path)).sort(), unchecked }
}
