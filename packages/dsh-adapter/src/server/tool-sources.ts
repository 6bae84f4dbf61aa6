/** Who provides a tool. The host's registry does not say, but an MCP tool's name does, and the kit's plugins can. */
import type { ToolSource } from '@dsh-context-kit/core/model-call'
import type { Disposer, HostContext } from './context.ts'

/** Each plugin carries its own copy of this module, so they meet through a Cordis event. */
const COLLECT_EVENT = 'dsh-context-kit/tool-sources'
const MCP_NAME = /^mcp__(.+?)__./

export function claimTool(ctx: HostContext, tool: string): Disposer {
  return ctx.on(COLLECT_EVENT, (plugins: Map<string, string>) => {
    plugins.set(tool, (ctx as HostContext & { fiber: { name: string } }).fiber.name)
  })
}

export function toolSources(ctx: HostContext): (tool: string) => ToolSource | undefined {
  const plugins = new Map<string, string>()
  ctx.emit(COLLECT_EVENT, plugins)
  return (tool) => {
    const [server, plugin] = [MCP_NAME.exec(tool)?.[1], plugins.get(tool)]
    if (server !== undefined) return { kind: 'mcp', name: server }
    return plugin === undefined ? undefined : { kind: 'plugin', name: plugin }
  }
}
