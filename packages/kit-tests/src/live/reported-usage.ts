import type { Usage } from '@dsh-context-kit/core/events'
import * as z from 'zod'

const count = z.int().min(0)

const chatUsage = z
  .object({ prompt_tokens: count, completion_tokens: count, prompt_cache_hit_tokens: count.default(0) })
  .transform((usage) => ({
    uncachedInputTokens: usage.prompt_tokens - usage.prompt_cache_hit_tokens,
    cacheReadTokens: usage.prompt_cache_hit_tokens,
    outputTokens: usage.completion_tokens,
  }))

const messagesUsage = z
  .object({
    input_tokens: count,
    output_tokens: count,
    cache_read_input_tokens: count.default(0),
    cache_creation_input_tokens: count.default(0),
  })
  .transform((usage) => ({
    uncachedInputTokens: usage.input_tokens,
    cacheReadTokens: usage.cache_read_input_tokens,
    cacheWriteTokens: usage.cache_creation_input_tokens,
    outputTokens: usage.output_tokens,
  }))

/** What a reply's event stream says was used, in either protocol. One that broke off says nothing reliable. */
export function reportedUsage(stream: string): Usage | undefined {
  if (!/^data: ?(\[DONE\]|.*"type": ?"message_stop")/m.test(stream)) return undefined
  const reports = [...stream.matchAll(/^data: ?(\{.*"usage".*)$/gm)].map(([, data]) => {
    const event = JSON.parse(data!) as { usage?: object; message?: { usage?: object } }
    return event.usage ?? event.message?.usage
  })
  return z.union([chatUsage, messagesUsage]).safeParse(Object.assign({}, ...reports)).data
}
