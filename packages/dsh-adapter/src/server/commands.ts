import type { Card } from '@dsh-context-kit/core/card'
import { commandText } from '@dsh-context-kit/core/card-text'
import { Refusal } from '@dsh-context-kit/core/errors'
import { asksForHelp, helpCard, objection } from '@dsh-context-kit/core/grammar'
import type { Grammar } from '@dsh-context-kit/core/grammar'
import type { Audience, Wording } from '@dsh-context-kit/core/language'
import { redactedMessage, redactedWording } from '@dsh-context-kit/core/redaction-settings'
import { answer, serveAnswers } from './answers.ts'
import type { Answer } from './answers.ts'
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

export interface Command extends Grammar {
  /** The host's command that this one stands in for. Newer hosts find its aliases, label and icon by this. */
  definitionId?: string
  /** Shown in the composer. */
  hint?: string
  /** Is not called for `help` or a near miss. What it throws is shown as an error. */
  run(call: CommandCall): Answer | Promise<Answer>
}

export const HOST_COMPACT_COMMAND = '@deepseek-ai/dsh-command-compact'

export type Invocation = Omit<CommandCall, 'input'> & { rawInput: string }

function errorCard(
  { wording, suggestions }: { wording: Wording; suggestions: string[] },
  { language }: Audience,
): Card {
  const [title = '', ...rest] = wording[language].split('\n')
  return {
    title,
    blocks: rest.length > 0 ? [{ type: 'text', text: rest.join('\n').trim() }] : [],
    actions: suggestions.map((command) => ({ label: command, command })),
  }
}

function respond(command: Command, call: CommandCall): Answer | Promise<Answer> {
  if (asksForHelp(call.input)) return answer(helpCard, command)
  const refusal = objection(command, call.input)
  if (refusal) throw refusal
  return command.run(call)
}

/** The host's definition of `command`, whose answers `ctx` serves until it unloads or `dispose` is called. */
export function defineCommand(ctx: HostContext, command: Command): { definition: object; dispose: Disposer } {
  const { name, description, definitionId, hint = '[help]' } = command
  const answers = serveAnswers(ctx, name)
  const handler = async ({ agent, rawInput, commandId, signal }: Invocation): Promise<object> => {
    try {
      const given = await respond(command, { agent, input: rawInput.trim(), commandId, signal })
      const { card, text = commandText(card({ language: 'en' })), ...rest } = given
      answers.keep(commandId, given)
      return { kind: 'success', text: text.toWellFormed(), ...rest }
    } catch (error) {
      const suggestions = error instanceof Refusal ? error.suggestions : []
      answers.keep(commandId, answer(errorCard, { wording: redactedWording(error), suggestions }))
      // The host refuses an error without text.
      return { kind: 'error', text: redactedMessage(error).trim().toWellFormed() || `/${name} failed.` }
    }
  }
  const definition = {
    name,
    description: description.en,
    ...(definitionId !== undefined && { definitionId }),
    // Without a hint, the page would send `/name help` to the model as a message.
    input: { hint },
    handler,
  }
  return { definition, dispose: answers.dispose }
}

/** Wherever the profile has commands. Through an agent's `ctx`, it is that agent's alone. */
export function offerCommand(ctx: HostContext, definition: object): Disposer {
  const fiber = ctx.inject(['commands'], (scope) => {
    requireService<{ register(definition: object): Disposer }>(scope, 'commands').register(definition)
  })
  return () => void fiber.dispose()
}

export function registerCommand(ctx: HostContext, command: Command): Disposer {
  const { definition, dispose } = defineCommand(ctx, command)
  const withdraw = offerCommand(ctx, definition)
  return () => {
    withdraw()
    dispose()
  }
}
