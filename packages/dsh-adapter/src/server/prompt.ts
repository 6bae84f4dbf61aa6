import { requireService } from './context.ts'
import type { Disposer, HostContext } from './context.ts'
import type { HostAgent } from './session.ts'

export interface PromptSection {
  /** Lowercase letters, digits and underscores; unique in the host. */
  name: string
  /** Lower comes first. */
  order: number
  /** Empty for no section. Any change breaks the prompt cache from the first token. */
  text(agent: HostAgent | undefined): string
}

export interface SystemPrompt {
  section(section: { name: string; order: number; text: string }): Disposer
  variable(name: string, provider: (context: { agent?: HostAgent }) => string): Disposer
}

/**
 * Adds text to the system prompt; needs `systemPrompt` in the plugin's `inject`. The text travels as a
 * variable's value, which the host does not scan, so `{{anything}}` in it stays literal.
 * The `minimal` preset drops all such sections.
 */
export function registerPromptSection(ctx: HostContext, section: PromptSection): Disposer {
  const systemPrompt = requireService<SystemPrompt>(ctx, 'systemPrompt')
  const removeVariable = systemPrompt.variable(section.name, ({ agent }) => section.text(agent))
  const removeSection = systemPrompt.section({ name: section.name, order: section.order, text: `{{${section.name}}}` })
  return () => {
    removeSection()
    removeVariable()
  }
}
