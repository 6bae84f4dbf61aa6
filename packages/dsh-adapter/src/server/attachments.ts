/** Images in a session's log, which travel as references to the host's own store. */
import { requireService } from './context.ts'
import type { HostContext } from './context.ts'
import type { HostBlock, HostMessage } from './messages.ts'
import { routeOf } from './route.ts'
import { hostEventAt } from './session.ts'
import type { HostSession } from './session.ts'

/** The blocks of the message at `seq` that are not text. */
export function attachmentsAt(session: HostSession, seq: number): HostBlock[] {
  const data = hostEventAt(session, seq)?.data as (Partial<HostMessage> & { message?: HostMessage }) | undefined
  const blocks = (data?.message ?? data)?.content ?? []
  return blocks.flatMap((block) => block.content ?? block).filter(({ type }) => type !== 'text')
}

/** One image in the conversation fails every request to a model that takes none. */
export async function takesImages(ctx: HostContext, session: HostSession): Promise<boolean> {
  type Models = { resolveModelInfo?(provider: string, model: string): Promise<{ inputModalities?: string[] }> }
  const route = routeOf(session)
  const info = route && (await requireService<Models>(ctx, 'llm').resolveModelInfo?.(route.provider, route.model))
  return info?.inputModalities?.includes('image') === true
}
