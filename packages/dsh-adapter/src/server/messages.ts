import type { MessageOrigin, Usage, UserMessage } from '@dsh-context-kit/core/events'

export interface HostBlock {
  type: string
  text?: string
  id?: string
  name?: string
  arguments?: string
  toolCallId?: string
  content?: readonly HostBlock[]
  isError?: boolean
}

export interface HostSource {
  kind: string
  plugin?: string
  form?: string
  callId?: string
  senderSessionId?: string
}

export interface HostMessage {
  id: string
  role: string
  content: readonly HostBlock[]
  source: HostSource
  isError?: boolean
}

export interface HostUsage {
  inputTokens: number
  outputTokens: number
  cacheReadTokens?: number
  cacheWriteTokens?: number
  reasoningTokens?: number
}

export function textOf(blocks: readonly HostBlock[], type: 'text' | 'reasoning' = 'text'): string {
  return blocks.reduce((text, block) => (block.type === type ? text + block.text : text), '')
}

/** The text of a system message. On 0.2 hosts each section is a block of its own, with nothing between them. */
export function promptTextOf(blocks: readonly HostBlock[]): string {
  return blocks.flatMap(({ text }) => text || []).join('\n\n')
}

/** How many blocks are images or other content that has no text. */
export function countAttachments(blocks: readonly HostBlock[]): number {
  return blocks.filter((block) => block.type !== 'text').length
}

/** Formats before 4 wrap a result in one block of a user message; later ones give it a role of its own. */
export function toolResultOf(message: HostMessage): { content: readonly HostBlock[]; isError: boolean } {
  const result = message.role === 'tool' ? message : message.content[0]
  return { content: result?.content ?? [], isError: result?.isError === true }
}

/** The plugin that wrote a message, or else its source kind. */
export function producerOf(source: HostSource): string {
  return source.plugin ?? source.kind.replace(/^plugin:/, '')
}

export function originOf(source: HostSource): MessageOrigin {
  switch (producerOf(source)) {
    case 'user':
      return 'human'
    case 'compact':
    case 'compact-checkpoint':
      return 'checkpoint'
    case '@deepseek-ai/dsh-system-prompt':
    case 'runtime-context':
      return 'runtime-context'
    case 'agent-instructions':
      return 'instructions'
    default:
      return 'context'
  }
}

/** Whether a message gives the agent work: from a person, or to a subagent from the agent that directs it. */
export function isRequest({ origin, producer }: UserMessage): boolean {
  return origin === 'human' || producer === 'coordinator'
}

export function usageOf({
  inputTokens,
  outputTokens,
  cacheReadTokens,
  cacheWriteTokens,
  reasoningTokens,
}: HostUsage): Usage {
  return {
    uncachedInputTokens: inputTokens,
    outputTokens,
    ...(cacheReadTokens !== undefined && { cacheReadTokens }),
    ...(cacheWriteTokens !== undefined && { cacheWriteTokens }),
    ...(reasoningTokens !== undefined && { reasoningTokens }),
  }
}
