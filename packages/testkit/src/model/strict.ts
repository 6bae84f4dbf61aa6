import { messageText } from './wire.ts'
import type { WireRequest } from './wire.ts'

/** Why a real provider would answer HTTP 400 to `request`, if it would. */
export function findViolation(request: WireRequest, promptTokens: number, contextWindow: number): string | undefined {
  const awaited = new Set<string>()
  for (const [index, message] of request.messages.entries()) {
    if (!messageText(message).isWellFormed()) return `messages[${index}] holds a lone surrogate`
    if (message.role === 'tool') {
      if (!awaited.delete(message.tool_call_id ?? '')) return `messages[${index}] answers no pending tool call`
      continue
    }
    if (awaited.size > 0) return `messages[${index}] comes before the result of ${[...awaited].join(', ')}`
    for (const call of message.tool_calls ?? []) awaited.add(call.id)
  }
  if (awaited.size > 0) return `No result follows ${[...awaited].join(', ')}`
  if (promptTokens > contextWindow) {
    return `This model's maximum context length is ${contextWindow} tokens. However, you requested ${promptTokens} tokens.`
  }
  return undefined
}
