/** Hiding tools through the host's registry, for hosts whose prompt assembly does not hand them over. */
import { onAgentDisposed } from './agents.ts'
import { requireService } from './context.ts'
import type { Disposer, HostContext } from './context.ts'
import type { HostAgent } from './session.ts'

export interface Registry {
  restrict(filter: { deny: string[] }): Disposer
}

/** Gives a function that sets which tools an agent's next step goes without. It does not throw. */
export function toolMasks(ctx: HostContext): (agent: HostAgent, tools: ReadonlySet<string>) => void {
  // These belong to the agents, so unloading the plugin would not lift them.
  const masks = new Map<HostAgent, Disposer[]>()
  const lift = (agent: HostAgent): void => {
    for (const dispose of masks.get(agent) ?? []) dispose()
    masks.delete(agent)
  }
  onAgentDisposed(ctx, (agent) => masks.delete(agent))
  ctx.effect(() => () => [...masks.keys()].forEach(lift))

  const hide = (agent: HostAgent, tool: string): Disposer[] => {
    try {
      return [requireService<Registry>(agent.ctx, 'tools').restrict({ deny: [tool] })]
    } catch {
      // The host refuses a tool that is not registered yet, or is the agent's own. The next step tries again.
      return []
    }
  }
  return (agent, tools) => {
    // The new masks go on first, so that a tool which stays off is never visible.
    const next = [...tools].flatMap((tool) => hide(agent, tool))
    lift(agent)
    if (next.length > 0) masks.set(agent, next)
  }
}
