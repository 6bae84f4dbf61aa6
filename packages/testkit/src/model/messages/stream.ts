import { randomUUID } from 'node:crypto'
import type { Completion } from '../protocol.ts'
import { signatureOf } from './request.ts'

interface Event {
  type: string
  [field: string]: unknown
}

interface StreamedBlock {
  start: Event
  deltas: Event[]
}

/** Two deltas, so that a client has to join them. */
function inHalves(type: string, field: string, text: string): Event[] {
  const characters = Array.from(text)
  const middle = Math.ceil(characters.length / 2)
  return [characters.slice(0, middle), characters.slice(middle)].map((half) => ({ type, [field]: half.join('') }))
}

function blocksOf({ reasoning, text, calls }: Completion): StreamedBlock[] {
  const blocks: StreamedBlock[] = []
  if (reasoning) {
    const signed = { type: 'signature_delta', signature: signatureOf(reasoning) }
    const deltas = [...inHalves('thinking_delta', 'thinking', reasoning), signed]
    blocks.push({ start: { type: 'thinking', thinking: '' }, deltas })
  }
  if (text) blocks.push({ start: { type: 'text', text: '' }, deltas: inHalves('text_delta', 'text', text) })
  for (const { id, name, arguments: json } of calls) {
    const deltas = inHalves('input_json_delta', 'partial_json', json)
    blocks.push({ start: { type: 'tool_use', id, name, input: {} }, deltas })
  }
  return blocks
}

export function stream(completion: Completion): string {
  const { model, prompt, usage, calls } = completion
  const input = {
    input_tokens: prompt.promptTokens - prompt.cachedTokens - prompt.writtenTokens,
    cache_read_input_tokens: prompt.cachedTokens,
    cache_creation_input_tokens: prompt.writtenTokens,
    output_tokens: 0,
  }
  // The protocol always has a `usage` object, so "none" is an empty one.
  const [opening, closing] =
    usage === undefined ? [input, { output_tokens: completion.outputTokens }] : [{ ...usage }, { ...usage }]
  const message = { id: `msg_${randomUUID()}`, type: 'message', role: 'assistant', model, content: [], usage: opening }
  const stopReason = completion.truncated ? 'max_tokens' : calls.length > 0 ? 'tool_use' : 'end_turn'
  const events: Event[] = [
    { type: 'message_start', message },
    { type: 'ping' },
    ...blocksOf(completion).flatMap(({ start, deltas }, index) => [
      { type: 'content_block_start', index, content_block: start },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: { stop_reason: stopReason }, usage: closing },
    { type: 'message_stop' },
  ]
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
}
