/** What the host's own tools mean by their arguments and results. */
import { resolve } from 'node:path'
import type { ToolCall } from '@dsh-context-kit/core/events'
import { clipLine } from '@dsh-context-kit/core/text'

type Call = Pick<ToolCall, 'name' | 'arguments' | 'cwd'>

/** The arguments that best say what a call was about, most telling first. */
const SUBJECT_KEYS = [
  'file_path',
  'pattern',
  'path',
  'command',
  'query',
  'url',
  'description',
  'name',
  'title',
  'label',
]

/** A call's arguments as an object; empty if the model wrote something else. */
export function parseArguments(call: Pick<ToolCall, 'arguments'>): Record<string, unknown> {
  try {
    return { ...(JSON.parse(call.arguments) as object) }
  } catch {
    return {}
  }
}

/** A call as a person would name it: "bash: pnpm test", "read src/app.ts". */
export function describeCall(call: Call, maxLength: number = 100): string {
  const args = parseArguments(call)
  const key = SUBJECT_KEYS.find((candidate) => typeof args[candidate] === 'string')
  if (key === undefined) return call.name
  return clipLine(`${call.name}${key.endsWith('path') ? '' : ':'} ${args[key] as string}`, maxLength)
}

/**
 * The file that a call writes if it succeeds: absolute, or relative to the session's own folder.
 * Changes made through a shell cannot be seen.
 */
export function changedFile(call: Call): string | undefined {
  if (!['write', 'edit', 'str_replace_editor'].includes(call.name)) return undefined
  const { file_path, path = file_path, command } = parseArguments(call)
  if (typeof path !== 'string' || command === 'view') return undefined
  return call.cwd === undefined ? path : resolve(call.cwd, path)
}

/** Whether a result reports a failure. The shell tools report a non-zero exit as an ordinary result. */
export function isFailure(result: { isError: boolean; text: string }): boolean {
  return (
    result.isError || /^\[(?:exit code: -?[1-9]\d*|timed out[^\]]*|killed by[^\]]*)\]$/m.test(result.text.slice(-400))
  )
}

/** Whether a call is a code-mode program, which makes its own tool calls. */
export function runsProgram(call: Pick<ToolCall, 'name'>): boolean {
  return call.name === 'run_code'
}
