import type { ToolReport, SessionEvent, ToolCall } from '@dsh-context-kit/core/events'

/** What the host's tools mean. */
export interface Vocabulary {
  parseArguments(call: ToolCall): Record<string, unknown>
  describeCall(call: ToolCall): string
  /** Whether the call runs a program that may call other tools. */
  runsProgram(call: ToolCall): boolean
  /** Takes one session's events in order, and reports the calls that each completes. */
  readCalls(): (event: SessionEvent) => ToolReport[]
}
