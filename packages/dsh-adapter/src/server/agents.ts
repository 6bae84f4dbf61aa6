import { requireService } from './context.ts'
import type { Disposer, HostContext } from './context.ts'
import type { HostAgent } from './session.ts'

/** Calls `listener` for the agents that are live now and for each later one. It must not throw. */
export function forEachAgent(ctx: HostContext, listener: (agent: HostAgent) => void): Disposer {
  for (const agent of requireService<{ list(): HostAgent[] }>(ctx, 'agents').list()) listener(agent)
  return ctx.on('agent/created', ({ agent }: { agent: HostAgent }) => {
    listener(agent)
  })
}

export function onAgentDisposed(ctx: HostContext, listener: (agent: HostAgent) => void): Disposer {
  return ctx.on('agent/disposed', ({ agent }: { agent: HostAgent }) => {
    listener(agent)
  })
}
