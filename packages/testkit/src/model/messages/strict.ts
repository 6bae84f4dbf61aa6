import type { IncomingHttpHeaders } from 'node:http'
import { blocksOf, signatureOf } from './request.ts'
import type { Block, MessagesRequest } from './request.ts'

const MAX_CACHE_MARKS = 4
const TOOL_CHANGES_BETA = 'mid-conversation-tool-changes'

function faultOf(block: Block, headers: IncomingHttpHeaders): string | undefined {
  switch (block.type) {
    case 'text':
      return block.text === '' ? 'an empty text block' : undefined
    case 'thinking':
      // DSH sends thinking that came from another provider without a signature.
      return block.signature === undefined || block.signature === signatureOf(block.thinking)
        ? undefined
        : 'thinking that does not match its signature'
    case 'tool_use':
      return block.input?.constructor === Object ? undefined : 'a tool input that is not an object'
    case 'tool_addition':
    case 'tool_removal':
      return headers['anthropic-beta']?.includes(TOOL_CHANGES_BETA)
        ? undefined
        : 'a tool change without its beta header'
    default:
      return undefined
  }
}

export function findViolation(request: MessagesRequest, headers: IncomingHttpHeaders): string | undefined {
  if (!headers['x-api-key'] && !headers.authorization) return 'There is no API key'
  if (!headers['anthropic-version']) return 'The header anthropic-version is required'
  if (!Number.isInteger(request.max_tokens) || request.max_tokens! < 1) return 'max_tokens must be a positive integer'
  if (request.messages.length === 0) return 'There is no message'

  for (const [index, { role, content }] of request.messages.entries()) {
    const blocks = blocksOf(content)
    if (blocks.length === 0) return `messages[${index}] is empty`
    if (role === 'system' && (request.messages[index - 1]?.role ?? 'assistant') === 'assistant') {
      return `messages[${index}] is a system message that follows no user message`
    }
    const fault = blocks.map((block) => faultOf(block, headers)).find(Boolean)
    if (fault) return `messages[${index}] holds ${fault}`
  }

  const blocks = request.messages.flatMap(({ content }) => blocksOf(content))
  const ids = blocks.filter((block) => block.type === 'tool_use').map(({ id }) => id)
  if (new Set(ids).size < ids.length) return 'Two tool calls have the same id'
  const marks = [...(request.tools ?? []), ...blocksOf(request.system), ...blocks].filter((part) => part.cache_control)
  return marks.length > MAX_CACHE_MARKS ? `At most ${MAX_CACHE_MARKS} blocks may have cache_control` : undefined
}
