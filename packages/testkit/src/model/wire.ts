/** The chat-completions request as the host's DeepSeek adapter sends it. Other protocols are read into it. */

export interface WireToolCall {
  id: string
  function: { name: string; arguments: string }
}

export interface WireMessage {
  role: 'system' | 'user' | 'assistant' | 'tool'
  content: string
  reasoning_content?: string
  tool_calls?: WireToolCall[]
  tool_call_id?: string
}

export interface WireTool {
  function: { name: string; description: string; parameters: unknown }
}

export interface WireRequest {
  model: string
  messages: WireMessage[]
  tools?: WireTool[]
  max_tokens?: number
  /** How many messages the client asks to have cached. Unset, the provider caches them all at no charge. */
  markedMessages?: number
}

/** Everything in a message that a provider would tokenize. */
export function messageText({ content, reasoning_content = '', tool_calls = [] }: WireMessage): string {
  const calls = tool_calls.map((call) => call.function.name + call.function.arguments)
  return reasoning_content + (typeof content === 'string' ? content : JSON.stringify(content)) + calls.join('')
}
