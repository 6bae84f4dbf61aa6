import type { SessionEvent, ToolCall, ToolReport, UserMessage } from '@dsh-context-kit/core/events'
import type { FileNews, Meaning } from '@dsh-context-kit/core/meaning'

/** What the host's tools and messages mean. */
export interface Vocabulary {
  parseArguments(call: ToolCall): Record<string, unknown>
  describeCall(call: ToolCall): string
  commandOf(call: ToolCall): string | undefined
  /** Whether the call runs a program that may call other tools. */
  runsProgram(call: ToolCall): boolean
  /** Takes one session's events in order, and reports the calls that each completes. */
  readCalls(): (event: SessionEvent) => ToolReport[]
  fileNewsOf(report: ToolReport): FileNews[]
  meaningOfCall(report: ToolReport): Meaning[]
  meaningOfMessage(message: UserMessage): Meaning[]
}
