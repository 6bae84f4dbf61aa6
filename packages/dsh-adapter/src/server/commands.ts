import { redactedMessage } from '@dsh-context-kit/core/redaction-settings'
import { requireService } from './context.ts'
import type { Disposer, HostContext } from './context.ts'
import type { HostAgent } from './session.ts'

export interface CommandCall {
  agent: HostAgent
  /** What was typed after the name, trimmed. */
  input: string
  commandId: string
  signal: AbortSignal
}

export interface Command {
  /** Without the slash. */
  name: string
  description: string
  /** The host's command that this one stands in for. Newer hosts find its aliases, label and icon by this. */
  definitionId?: string
  /** Shown in the composer. Leave it out if the command takes no input. */
  hint?: string
  /** Returns the reply, optionally with the log event that it reports. A thrown message is shown as an error. */
  run(call: CommandCall): CommandReply | Promise<CommandReply>
}

export const HOST_COMPACT_COMMAND = '@deepseek-ai/dsh-command-compact'

export type CommandReply = string | { text: string; sourceEventSeq: number }

type Invocation = Omit<CommandCall, 'input'> & { rawInput: string }

/** Registers a slash command wherever the profile has commands. Through an agent's `ctx`, it is that agent's alone. */
export function registerCommand(ctx: HostContext, command: Command): Disposer {
  const handler = async ({ agent, rawInput, commandId, signal }: Invocation): Promise<object> => {
    try {
      const reply = await command.run({ agent, input: rawInput.trim(), commandId, signal })
      const { text, ...rest } = typeof reply === 'string' ? { text: reply } : reply
      return { kind: 'success', text: text.toWellFormed(), ...rest }
    } catch (error) {
      // The host refuses an error without text.
      return { kind: 'error', text: redactedMessage(error).trim().toWellFormed() || `/${command.name} failed.` }
    }
  }
  const fiber = ctx.inject(['commands'], (scope) => {
    requireService<{ register(definition: object): Disposer }>(scope, 'commands').register({
      name: command.name,
      description: command.description,
      ...(command.definitionId !== undefined && { definitionId: command.definitionId }),
      ...(command.hint !== undefined && { input: { hint: command.hint } }),
      handler,
    })
  })
  return () => void fiber.dispose()
}
