import type { PromptUsage } from './prefix-cache.ts'
import type { WireMessage, WireTool } from './wire.ts'

export interface ModelRequest extends PromptUsage {
  /** `other` is a call without tools that is neither a title nor a compaction summary. */
  kind: 'agent' | 'title' | 'summary' | 'other'
  /** Empty through `llm-pi-ai`, which does not send it. */
  sessionId: string
  model: string
  messages: WireMessage[]
  tools: WireTool[]
  maxTokens: number | undefined
  /** Set once the reply has been sent. */
  outputTokens: number
}

export interface ScriptedCall {
  name: string
  /** A string is sent as it is, so it need not be JSON. */
  args: unknown
}

export interface Answer {
  text?: string
  reasoning?: string
  calls?: ScriptedCall[]
  /** Ends as a reply that reached its token limit. */
  truncated?: boolean
  /** Replaces the simulated `usage` object on the wire; `null` sends none. */
  usage?: Record<string, unknown> | null
}

export type Reply = string | Answer | { status: number; message: string } | { hang: true }

/** A reply, or a function that works one out from the request. */
export type Step = Reply | ((request: ModelRequest) => Reply | Promise<Reply>)

/** A reply that makes one tool call. */
export function call(name: string, args: unknown = {}): Answer {
  return { calls: [{ name, args }] }
}

export function bash(command: string): Answer {
  return call('bash', { command, description: 'Run a command' })
}

/** One reply that makes all of these calls. */
export function together(...answers: Answer[]): Answer {
  return { calls: answers.flatMap((answer) => answer.calls ?? []) }
}

/** The results of the calls in the request's last assistant message, in order. */
export function lastResults({ messages }: Pick<ModelRequest, 'messages'>): string[] {
  return messages
    .slice(messages.findLastIndex((message) => message.role === 'assistant') + 1)
    .filter((message) => message.role === 'tool')
    .map((message) => message.content)
}
