/** The session's slash commands, as the page knows them. */
import type { Card } from '@dsh-context-kit/core/card'
import { answerChannel } from '../answer-protocol.ts'
import type { AnswerProtocol, CardRequest } from '../answer-protocol.ts'
import { requireService } from '../server/context.ts'
import type { HostContext } from '../server/context.ts'
import { connectRpc, explainUnreachable } from './rpc.ts'
import { useEnvironment } from './view-context.ts'

export interface HostCommandNode {
  kind: 'command'
  commandId: string
  name: string | null
  args: string | null
  outcome: { kind: 'success' | 'error'; text?: string } | null
}

export interface TypedCommand {
  id: string
  name: string
  line: string
  /** As it was logged. Absent while the command runs. */
  outcome?: { isError: boolean; text: string }
}

export interface Commands {
  /** As if it were typed in that session. Its answer arrives as any other does. */
  run(sessionId: string, line: string): Promise<void>
  cardOf(name: string, request: CardRequest, signal: AbortSignal): Promise<Card | null>
}

interface RemoteCommands {
  execute(sessionId: string, line: string, images: []): Promise<{ ok: boolean; value?: object; error?: { message: string } }>
}

export function typedCommand({ commandId, name, args, outcome }: HostCommandNode): TypedCommand {
  return {
    id: commandId,
    name: name ?? '',
    line: `/${name}${args ?? ''}`.trim(),
    ...(outcome && { outcome: { isError: outcome.kind === 'error', text: outcome.text ?? '' } }),
  }
}

export function connectCommands(ctx: HostContext): Commands {
  return {
    async run(sessionId, line) {
      const remote = requireService<RemoteCommands>(ctx, 'remote.commands')
      const { value, error } = await remote.execute(sessionId, line, []).catch(explainUnreachable)
      if (!value) throw new Error(error?.message ?? `DSH has no command ${line}`)
    },
    cardOf: (name, request, signal) => connectRpc<AnswerProtocol>(ctx, answerChannel(name))('card', request, signal),
  }
}

export function useCommands(): Commands {
  return useEnvironment().commands
}
