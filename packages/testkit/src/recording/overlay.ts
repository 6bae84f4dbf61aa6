/** A plugin that answers the four tools of a replay with recorded values, so that no recorded command ever runs. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { ScriptCall } from './script.ts'

interface Execution {
  name: string
  arguments: ScriptCall['args']
}

interface Settings {
  workspace: string
  /** A JSON file with the calls of the step that is running. */
  callsFile: string
}

const MAX_READ_LINES = 2000

export const name = 'replay-overlay'

function valueOf({ name: tool, args, output, exitCode = 0 }: ScriptCall, workspace: string): object {
  if (tool === 'bash') {
    const [stdout, stderr] = [output, ''].map((text) => ({ text, truncated: false }))
    return { kind: 'foreground', exitCode, signal: null, timedOut: false, aborted: false, timeoutMs: 1, stdout, stderr }
  }
  const path = resolve(workspace, String(args.file_path))
  const before = existsSync(path) ? readFileSync(path, 'utf8') : ''
  if (tool === 'read') {
    const offset = Number(args.offset ?? 1)
    const onDisk = before.replace(/\n$/, '').split('\n')
    const texts = output?.replace(/\n$/, '').split('\n') ?? onDisk.slice(offset - 1)
    const lines = texts
      .slice(0, Number(args.limit ?? MAX_READ_LINES))
      .map((text, at) => ({ number: offset + at, text }))
    const last = offset + lines.length - 1
    return { path, offset, lines, totalLines: args.limit === undefined ? last : Math.max(last, onDisk.length) }
  }
  // The recorded commands also changed files, so an edit may not find its text here.
  const after = String(args.content ?? before.replace(String(args.old_string), () => String(args.new_string)))
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, after)
  return { path, before, after, ...(tool === 'write' && { operation: before === '' ? 'create' : 'update' }) }
}

export function apply(ctx: { on(event: string, listener: object): void }, { workspace, callsFile }: Settings): void {
  ctx.on('tools/execute', (exec: Execution, next: () => unknown) => {
    if (!['read', 'edit', 'write', 'bash'].includes(exec.name)) return next()
    const calls = JSON.parse(readFileSync(callsFile, 'utf8')) as ScriptCall[]
    const call = calls.find(({ args }) => Object.entries(args).every(([key, value]) => exec.arguments[key] === value))
    if (!call) throw new Error('This call is not part of the replay.')
    return Promise.resolve({ isError: false, value: valueOf(call, workspace), content: [] })
  })
}
