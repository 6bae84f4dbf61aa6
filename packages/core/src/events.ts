/** A session and its log as plain data, the same on every host version. */

export interface SessionInfo {
  id: string
  /** Milliseconds since the epoch. */
  createdAt: number
  cwd?: string
  /** The session that this one was forked from or delegated by. */
  parentId?: string
  isSubagent: boolean
  /** How many leading events were inherited from the parent. */
  inheritedEvents: number
}

/** Token counts as the provider reported them. A missing field was not reported; it is not zero. */
export interface Usage {
  uncachedInputTokens: number
  outputTokens: number
  cacheReadTokens?: number
  cacheWriteTokens?: number
  reasoningTokens?: number
}

export interface ToolCall {
  callId: string
  name: string
  /** JSON text exactly as the model wrote it, which may not parse. */
  arguments: string
  /** Where its relative paths start, if the session has changed directory. */
  cwd?: string
}

export interface Todo {
  content: string
  status: 'pending' | 'in_progress' | 'completed'
}

/** Who put a user-role message into the conversation. `context` is anything else that a plugin added. */
export type MessageOrigin = 'human' | 'checkpoint' | 'runtime-context' | 'instructions' | 'context'

interface Logged {
  /** Position in the log. Host migrations renumber it, so stored data must not rely on it alone. */
  seq: number
  time: number
}

interface InStep extends Logged {
  turn: number
  step: number
}

export interface TurnStart extends Logged {
  type: 'turn-start'
  turn: number
}

export interface TurnEnd extends Logged {
  type: 'turn-end'
  turn: number
  /** `completed`, `aborted`, `blocked`, `error`, `max-tokens`, `interrupted`, or a newer host's own. */
  reason: string
  error?: string
}

export interface StepStart extends InStep {
  type: 'step-start'
}

export interface UserMessage extends Logged {
  type: 'user-message'
  id: string
  origin: MessageOrigin
  /** The plugin or source kind that wrote it. */
  producer: string
  text: string
  /** How many images or files came with the text. */
  attachments?: number
}

export interface AssistantMessage extends InStep {
  type: 'assistant-message'
  id: string
  text: string
  reasoning: string
  calls: ToolCall[]
  usage?: Usage
}

export interface ToolCallStart extends InStep, ToolCall {
  type: 'tool-call'
}

export interface ToolResult extends InStep {
  type: 'tool-result'
  id: string
  callId: string
  text: string
  isError: boolean
  errorCode?: string
  attachments?: number
  /** Set on a shortened copy: the `seq` of the result that it stands in for. */
  replaces?: number
}

/** A finished call made from inside a code-mode program. The model never saw its result directly. */
export interface NestedCall extends Logged, ToolCall {
  type: 'nested-call'
  parentCallId: string
  text: string
  isError: boolean
}

export interface TodoList extends Logged {
  type: 'todos'
  todos: Todo[]
}

/** A slash command as a person typed it, logged before it runs. */
export interface CommandRun extends Logged {
  type: 'command'
  name: string
  input: string
}

export type SessionEvent =
  | TurnStart
  | TurnEnd
  | StepStart
  | UserMessage
  | AssistantMessage
  | ToolCallStart
  | ToolResult
  | NestedCall
  | TodoList
  | CommandRun
