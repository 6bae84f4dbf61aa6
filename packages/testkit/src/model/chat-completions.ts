import type { Completion, Protocol } from './protocol.ts'
import type { WireRequest } from './wire.ts'

function stream(completion: Completion): string {
  const { text, reasoning, calls, prompt } = completion
  const toolCalls = calls.map(({ id, ...called }, index) => ({ index, id, type: 'function', function: called }))
  const simulatedUsage = {
    prompt_tokens: prompt.promptTokens,
    prompt_cache_hit_tokens: prompt.cachedTokens,
    prompt_cache_miss_tokens: prompt.promptTokens - prompt.cachedTokens,
    completion_tokens: completion.outputTokens,
    ...(reasoning && { completion_tokens_details: { reasoning_tokens: completion.reasoningTokens } }),
  }
  const finishReason = completion.truncated ? 'length' : calls.length > 0 ? 'tool_calls' : 'stop'
  const chunks = [
    { choices: [{ delta: { reasoning_content: reasoning } }] },
    { choices: [{ delta: { content: text } }] },
    { choices: [{ delta: { tool_calls: toolCalls } }] },
    {
      choices: [{ delta: {}, finish_reason: finishReason }],
      usage: completion.usage === undefined ? simulatedUsage : completion.usage,
    },
  ]
  return `${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')}data: [DONE]\n\n`
}

/** How DSH 0.1.0-rc.8 calls DeepSeek. */
export const chatCompletions: Protocol<WireRequest> = { path: '/chat/completions', read: (body) => body, stream }
