/** A request of the Messages protocol, and the same in the form that scripts and the cache read. */
import { hash } from 'node:crypto'
import type { WireMessage, WireRequest } from '../wire.ts'

export type Block = { cache_control?: unknown } & (
  | { type: 'text'; text: string }
  | { type: 'thinking'; thinking: string; signature?: string }
  | { type: 'tool_use'; id: string; name: string; input: unknown }
  | { type: 'tool_result'; tool_use_id: string; content?: Content }
  | { type: 'image' | 'tool_addition' | 'tool_removal' }
)

type Content = string | Block[]

interface Message {
  /** Newer DSH sends changes of its prompt and tools as `system` messages. */
  role: 'user' | 'assistant' | 'system'
  content: Content
}

export interface MessagesRequest {
  model: string
  max_tokens?: number
  system?: Content
  messages: Message[]
  tools?: { name: string; description: string; input_schema: unknown; cache_control?: unknown }[]
}

export function blocksOf(content: Content = []): Block[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content
}

/** What a reply's thinking is signed with, so that a request which alters it can be refused. */
export function signatureOf(thinking: string): string {
  return hash('sha1', thinking, 'base64')
}

function textOf(blocks: Block[]): string {
  return blocks
    .map(({ cache_control: _mark, ...block }) => (block.type === 'text' ? block.text : JSON.stringify(block)))
    .join('')
}

function assistantMessage(blocks: Block[]): WireMessage {
  const reasoning = blocks.map((block) => (block.type === 'thinking' ? block.thinking : '')).join('')
  const calls = blocks
    .filter((block) => block.type === 'tool_use')
    .map(({ id, name, input }) => ({ id, function: { name, arguments: JSON.stringify(input) } }))
  return {
    role: 'assistant',
    content: textOf(blocks.filter(({ type }) => type === 'text')),
    ...(reasoning && { reasoning_content: reasoning }),
    ...(calls.length > 0 && { tool_calls: calls }),
  }
}

/** Clients merge neighbouring messages of one role, so each block that is not a reply's counts as a message. */
function split({ role, content }: Message): { message: WireMessage; isMarked: boolean }[] {
  const blocks = blocksOf(content)
  if (role === 'assistant') {
    return [{ message: assistantMessage(blocks), isMarked: blocks.some((block) => block.cache_control) }]
  }
  return blocks.map((block) => ({
    message:
      block.type === 'tool_result'
        ? { role: 'tool', tool_call_id: block.tool_use_id, content: textOf(blocksOf(block.content)) }
        : { role, content: textOf([block]) },
    isMarked: Boolean(block.cache_control),
  }))
}

export function readRequest({ model, max_tokens, system = [], messages, tools }: MessagesRequest): WireRequest {
  const parts = [{ role: 'system' as const, content: system }, ...messages].flatMap(split)
  const markedMessages = parts.findLastIndex(({ isMarked }) => isMarked) + 1
  return {
    model,
    max_tokens,
    messages: parts.map(({ message }) => message),
    tools: tools?.map(({ name, description, input_schema }) => ({
      function: { name, description, parameters: input_schema },
    })),
    ...((markedMessages > 0 || tools?.some((tool) => tool.cache_control)) && { markedMessages }),
  }
}
