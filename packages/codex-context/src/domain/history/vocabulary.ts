import type { ToolCall, UserMessage } from '@dsh-context-kit/core/events'

/** What the host's tools and messages mean. */
export interface Vocabulary {
  parseArguments(call: ToolCall): Record<string, unknown>
  describeCall(call: ToolCall): string
  changedFile(call: ToolCall): string | undefined
  isFailure(result: { isError: boolean; text: string }): boolean
  /** Whether the call runs a program that may call other tools. */
  runsProgram(call: ToolCall): boolean
  /** Whether the message asks the agent for something, as opposed to giving it context. */
  isRequest(message: UserMessage): boolean
}
