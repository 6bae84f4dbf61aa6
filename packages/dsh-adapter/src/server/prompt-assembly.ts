import { requireService } from './context.ts'
import type { HostContext } from './context.ts'
import type { HostAgent } from './session.ts'

export interface Assembler {
  assemble(context: { agent: HostAgent; scope: HostAgent }): Promise<{ sections: { name: string }[] }>
}

/**
 * The names of the sections that `agent`'s next system prompt will have, empty ones included.
 * A preset with a complete persona, such as `minimal`, leaves only that.
 */
export async function promptSectionNames(ctx: HostContext, agent: HostAgent): Promise<string[]> {
  const { sections } = await requireService<Assembler>(ctx, 'systemPrompt').assemble({ agent, scope: agent })
  return sections.map(({ name }) => name)
}
