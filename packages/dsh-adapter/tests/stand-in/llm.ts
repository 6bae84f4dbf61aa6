/**
 * The `llm` service, over the scripted model. Follows:
 * - llm/llm/src/types.ts@0.2.3 (requests and chunks)
 * - llm/llm/src/content.ts@0.2.3 (a tool that is added later)
 * - llm/llm-deepseek/src/serialize.ts@0.2.3 (a prompt change, for a model that takes none in its history)
 */
import assert from 'node:assert/strict'
import { text } from './session.ts'

const joined = (blocks, type = 'text', separator = '') =>
  blocks.flatMap((block) => (block.type === type ? block.text : [])).join(separator)

function toWire({ role, content, toolCallId }) {
  const result = role === 'tool' ? { content, toolCallId } : content.find(({ type }) => type === 'tool-result')
  if (result) return { role: 'tool', content: joined(result.content), tool_call_id: result.toolCallId }
  const calls = content.filter(({ type }) => type === 'tool-call')
  return {
    role,
    content: joined(content, 'text', role === 'system' ? '\n\n' : ''),
    ...(calls.length > 0 && {
      tool_calls: calls.map((call) => ({ id: call.id, function: { name: call.name, arguments: call.arguments } })),
    }),
  }
}

function* chunksOf(events) {
  const delta = Object.assign({}, ...events.map(({ choices }) => choices[0].delta))
  const { choices, usage } = events.at(-1)
  if (delta.reasoning_content) yield { type: 'block-end', block: { type: 'reasoning', text: delta.reasoning_content } }
  if (delta.content) yield { type: 'text-delta', text: delta.content }
  if (delta.content) yield { type: 'block-end', block: { type: 'text', text: delta.content } }
  for (const call of delta.tool_calls)
    yield { type: 'block-end', block: { type: 'tool-call', id: call.id, ...call.function } }
  const { prompt_cache_miss_tokens: inputTokens, prompt_cache_hit_tokens: cacheReadTokens } = usage
  const { completion_tokens: outputTokens, prompt_tokens: promptTokens } = usage
  yield {
    type: 'usage',
    usage: { inputTokens, cacheReadTokens, outputTokens, totalTokens: promptTokens + outputTokens },
  }
  yield { type: 'finish', reason: { kind: choices[0].finish_reason === 'length' ? 'max-tokens' : 'stop' } }
}

async function* ask(url: string, { provider, model, system, messages, tools, maxTokens, sessionId, purpose, signal }) {
  assert(provider && model, 'a request needs a provider and a model')
  const wire = messages.filter(({ role }) => role !== 'developer').map(toWire)
  const response = await fetch(`${url}/chat/completions`, {
    method: 'POST',
    signal,
    headers: {
      'x-deepseek-harness-session-id': sessionId,
      ...(purpose === 'compaction' && { 'x-deepseek-harness-compact': '1' }),
    },
    body: JSON.stringify({
      model,
      max_tokens: maxTokens,
      messages: system ? [{ role: 'system', content: system }, ...wire] : wire,
      tools: tools?.map((tool) => ({ function: tool })),
    }),
  })
  if (response.ok) {
    const lines = (await response.text()).match(/^data: \{.*/gm)
    return yield* chunksOf(lines.map((line) => JSON.parse(line.slice('data: '.length))))
  }
  const { message } = (await response.json()).error
  const code = message.includes('maximum context length') ? 'CONTEXT_WINDOW_EXCEEDED' : 'INVALID_REQUEST'
  yield { type: 'finish', reason: { kind: 'error', failure: { message, code } } }
}

/** What becomes of a request after every listener has seen it. */
function forModel(request, { systemPromptUpdate, toolUpdate }) {
  let { messages, tools } = request
  const updates = request.toolHistory?.updates ?? []
  if (toolUpdate && updates.length > 0) {
    const added = new Map(updates.map(({ messageId, additions }) => [messageId, text(JSON.stringify(additions))]))
    messages = messages.map((one) => (added.has(one.id) ? { role: 'system', content: added.get(one.id) } : one))
    tools = request.toolHistory.tools
  }
  const { prompt, rest } = Object.groupBy(messages, ({ role }) => (role === 'system' ? 'prompt' : 'rest'))
  if (prompt && !systemPromptUpdate)
    messages = [{ role: 'system', content: prompt.flatMap(({ content }) => content) }, ...rest]
  return { ...request, messages, tools }
}

export function llmService(ctx, host) {
  return {
    resolveModelInfo: async () => host.abilities,
    stream: (request) =>
      ctx.waterfall('llm/stream', request, () => ask(host.model.url, forModel(request, host.abilities))),
  }
}
