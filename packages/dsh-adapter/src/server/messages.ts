/** The one reader of the host's messages, whether they come from its log or from a request. */
import type { MessageOrigin, Usage } from '@dsh-context-kit/core/events'
import type { MessageFacts } from '@dsh-context-kit/core/model-call'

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
  name?: string
  summary?: string
  changes?: { path: string }[]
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

/** Formats before 4 wrap a result in one block of a user message; later ones give it a role of its own. */
function toolResultOf(message: Pick<HostMessage, 'role' | 'content' | 'isError'>): {
  content: readonly HostBlock[]
  isError: boolean
} {
  const result = message.role === 'tool' ? message : message.content[0]
  return { content: result?.content ?? [], isError: result?.isError === true }
}

/** The plugin that wrote a message, or else its source kind. */
export function producerOf(source: HostSource): string {
  return source.plugin ?? source.kind.replace(/^plugin:/, '')
}

/** `parentId` is the session that directs this one. Newer hosts give one kind to messages between agents, either way. */
export function originOf(source: HostSource, parentId?: string): MessageOrigin {
  switch (producerOf(source)) {
    case 'user':
      return 'human'
    case 'coordinator':
      return 'parent'
    case 'agent-message':
      return parentId !== undefined && source.senderSessionId === parentId ? 'parent' : 'context'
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

function roleOf({ role, content }: Pick<HostMessage, 'role' | 'content'>): MessageFacts['role'] {
  if (role === 'tool' || content[0]?.type === 'tool-result') return 'tool'
  if (role === 'system' || role === 'developer') return 'system'
  return role === 'user' || role === 'assistant' ? role : 'unknown'
}

/** On the newest hosts a person's message may have no id and no source. */
export function readMessage(value: object, parentId?: string): MessageFacts {
  const message = value as Omit<HostMessage, 'source'> & { source?: HostSource }
  const { id, source } = message
  const role = roleOf(message)
  const { content, isError } = role === 'tool' ? toolResultOf(message) : { content: message.content, isError: false }
  return {
    id,
    role,
    origin: source ? originOf(source, parentId) : 'human',
    sourceKind: source?.kind,
    form: source?.form,
    producer: source && producerOf(source),
    subject: source?.changes?.map(({ path }) => path).join(', ') ?? source?.name ?? source?.summary,
    sender: source?.senderSessionId,
    text: role === 'system' ? promptTextOf(content) : textOf(content),
    reasoning: textOf(content, 'reasoning'),
    calls: content
      .filter((block) => block.type === 'tool-call')
      .map((block) => ({ callId: block.id ?? '', name: block.name ?? '', arguments: block.arguments ?? '' })),
    answers: source?.callId,
    isError,
    otherBlocks: content
      .filter(({ type }) => type !== 'text' && type !== 'reasoning' && type !== 'tool-call')
      .map((block) => JSON.stringify(block)),
  }
}

export function usageOf({
  inputTokens,
  outputTokens,
  cacheWriteTokens,
  // `llm-pi-ai` leaves out a count of zero, and a provider that reports cache writes also reports reads.
  cacheReadTokens = cacheWriteTokens ? 0 : undefined,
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
