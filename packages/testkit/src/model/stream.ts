import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import type { CountTokens, PromptUsage } from './prefix-cache.ts'
import type { Answer } from './replies.ts'

export function sendError(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' })
  response.end(JSON.stringify({ error: { message, type: 'invalid_request_error' } }))
}

/** Sends `answer` as a chat-completions event stream and returns its output tokens. */
export function sendAnswer(
  response: ServerResponse,
  answer: Answer,
  prompt: PromptUsage,
  countTokens: CountTokens,
): number {
  const { text = '', reasoning = '', calls = [] } = answer
  const toolCalls = calls.map(({ name, args }, index) => ({
    index,
    id: `call_${randomUUID().slice(0, 13)}`,
    type: 'function',
    function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
  }))
  const outputTokens = countTokens(reasoning + text + toolCalls.map((call) => call.function.arguments).join(''))
  const simulatedUsage = {
    prompt_tokens: prompt.promptTokens,
    prompt_cache_hit_tokens: prompt.cachedTokens,
    prompt_cache_miss_tokens: prompt.promptTokens - prompt.cachedTokens,
    completion_tokens: outputTokens,
    ...(reasoning && { completion_tokens_details: { reasoning_tokens: countTokens(reasoning) } }),
  }
  const finishReason = answer.truncated ? 'length' : calls.length > 0 ? 'tool_calls' : 'stop'
  const chunks = [
    { choices: [{ delta: { reasoning_content: reasoning } }] },
    { choices: [{ delta: { content: text } }] },
    { choices: [{ delta: { tool_calls: toolCalls } }] },
    {
      choices: [{ delta: {}, finish_reason: finishReason }],
      usage: answer.usage === undefined ? simulatedUsage : answer.usage,
    },
  ]
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.end(`${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')}data: [DONE]\n\n`)
  return outputTokens
}
