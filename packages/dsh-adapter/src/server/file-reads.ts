import { resolve } from 'node:path'
import type { ToolCall } from '@dsh-context-kit/core/events'
import { parseArguments } from './builtin-tools.ts'

/** The file that a call to one of the host's tools reads: absolute, or relative to the session's own folder. */
export function viewedFile(call: Pick<ToolCall, 'name' | 'arguments' | 'cwd'>): string | undefined {
  const { file_path, path = file_path, command } = parseArguments(call)
  const views = call.name === 'str_replace_editor' ? command === 'view' : ['read', 'read_image'].includes(call.name)
  if (!views || typeof path !== 'string') return undefined
  return call.cwd === undefined ? path : resolve(call.cwd, path)
}
