/** One model call as plain data, the same on every host version. It is the logical request, not the wire's. */
import type { MessageOrigin, SessionInfo, ToolCall, Usage } from './events.ts'

export interface SystemSection {
  /** Who registered the text; absent where the prompt could not be told apart. */
  name?: string
  text: string
}

/** What a section of the system prompt spends on single tools. */
export interface ToolText {
  /** In code mode, the lines that declare each tool. */
  declares?: Map<string, string>
  /** The tool that the whole section may be about. */
  guides?: string
}

/** Who provides a tool. */
export interface ToolSource {
  kind: 'plugin' | 'mcp'
  name: string
}

export interface ModelRequest {
  session: SessionInfo
  time: number
  turn?: number
  step?: number
  /** 1, or higher when the same step is sent again. */
  attempt: number
  provider: string
  model: string
  contextWindow?: number
  /** False if the request turns the model's reasoning off. */
  mayReason: boolean
  /** Route and sampling fields, by the host's names. */
  options: Record<string, unknown>
  /** Top-level fields that the kit does not know. */
  unknown: Record<string, unknown>
  /** Joined by a blank line, these are the system prompt. */
  system: readonly SystemSection[]
  tools: readonly { name: string }[]
  /** By name, the tools that reach the model after one of `messages` instead of before them all. */
  toolsAddedBy?: ReadonlyMap<string, object>
  /** Every tool that the session's log shows a call of: before a cut or a fork, and from inside a program too. */
  calledTools?: readonly string[]
  /** The host's own immutable objects, the same ones from call to call. */
  messages: readonly object[]
}

export interface ModelOutcome {
  status: 'completed' | 'truncated' | 'failed' | 'aborted'
  durationMs: number
  usage?: Usage
  error?: string
  /** Whether the reply held reasoning. */
  reasoned: boolean
  calls: Omit<ToolCall, 'arguments'>[]
}

/** What a message of a request says and where it came from. */
export interface MessageFacts {
  id?: string
  role: 'system' | 'user' | 'assistant' | 'tool' | 'unknown'
  origin: MessageOrigin
  sourceKind?: string
  form?: string
  producer?: string
  /** What the producer calls it: the files of workspace instructions, a skill, a notice's summary. */
  subject?: string
  /** The session that it came from, if it is from another agent. */
  sender?: string
  text: string
  reasoning: string
  calls: ToolCall[]
  /** On a tool result, the call that it answers. */
  answers?: string
  isError: boolean
  /** Content blocks that are not text, such as images, as JSON. */
  otherBlocks: string[]
}

/** What one model call of any kind was billed for. */
export interface Bill {
  time: number
  provider: string
  model: string
  /** Absent on an agent's own call. */
  purpose?: string
  /** Absent if the call ended without a count. */
  usage?: Usage
  contextWindow?: number
  /** The author, as a provider's name, of a cut made since the agent's last counted call. */
  cutBy?: string
}
