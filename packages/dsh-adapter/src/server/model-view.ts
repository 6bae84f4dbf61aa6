/** From 0.1.7 the host fits a request to its model after `llm/stream`. This does the same, to show what is cached. */
import type { HostContext } from './context.ts'

interface Tool {
  name: string
}

interface Message {
  id?: string
  role: string
  content: readonly { type: string; toolName?: string }[]
}

export interface Fittable {
  provider: string
  model: string
  messages: readonly object[]
  tools?: readonly Tool[]
  /** The tools that the conversation began with, and the messages that have changed them. */
  toolHistory?: { tools: readonly Tool[]; updates: readonly { messageId: string; additions: readonly Tool[] }[] }
}

/** Which changes a model takes in the middle of a conversation, where they keep the cache. */
export interface Abilities {
  systemPromptUpdate?: string
  toolUpdate?: string
}

export interface Fitted {
  messages: readonly object[]
  /** Later system messages that are sent at the end of the system prompt instead. */
  promptChanges: readonly object[]
  tools: readonly Tool[]
  toolsAddedBy?: ReadonlyMap<string, object>
}

/** Other providers leave a prompt change where it is, as a user's message if need be. */
const MOVES_PROMPT_CHANGES = /^deepseek-/

const isChange = ({ role }: Message, index: number): boolean => role === 'developer' || (role === 'system' && index > 0)

/** `undefined` at once for a request that no model would need changed, which is most. */
export function abilitiesFor(ctx: HostContext, request: Fittable): Promise<Abilities> | undefined {
  if (!request.toolHistory || !(request.messages as Message[]).some(isChange)) return undefined
  const llm = ctx.get('llm') as { resolveModelInfo?(provider: string, model: string): Promise<Abilities> } | undefined
  return llm?.resolveModelInfo?.(request.provider, request.model)
}

function fitTools({ messages, tools = [], toolHistory }: Fittable, mode?: string): Omit<Fitted, 'promptChanges'> {
  const byId = new Map((messages as Message[]).map((message) => [message.id, message]))
  if (mode === undefined || !toolHistory?.updates.every(({ messageId }) => byId.has(messageId))) {
    return { tools, messages: (messages as Message[]).filter(({ role }) => role !== 'developer') }
  }
  const declared = new Map(toolHistory.tools.map((tool) => [tool.name, tool]))
  const toolsAddedBy = new Map<string, object>()
  for (const { messageId, additions } of toolHistory.updates) {
    const message = byId.get(messageId)!
    for (const tool of additions.filter(({ name }) => !declared.has(name))) {
      declared.set(tool.name, tool)
      toolsAddedBy.set(tool.name, message)
    }
    // A model that cannot be told of a removal gets the whole list anew.
    for (const { type, toolName } of mode === 'addition-only' ? message.content : []) {
      if (type === 'tool-removal' && declared.delete(toolName!)) toolsAddedBy.clear()
    }
  }
  return { messages, tools: [...declared.values()], toolsAddedBy }
}

export function fitRequest(request: Fittable, abilities: Abilities | undefined): Fitted {
  if (!abilities) return { messages: request.messages, promptChanges: [], tools: request.tools ?? [] }
  const fitted = fitTools(request, abilities.toolUpdate)
  const moves = abilities.systemPromptUpdate === undefined && MOVES_PROMPT_CHANGES.test(request.provider)
  const { moved = [], kept = [] } = Object.groupBy(fitted.messages as Message[], ({ role }, index) =>
    moves && role === 'system' && index > 0 ? 'moved' : 'kept',
  )
  return { ...fitted, messages: kept, promptChanges: moved }
}
