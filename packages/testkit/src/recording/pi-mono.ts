/** A real coding session: `large-session.jsonl` of badlogic/pi-mono (MIT), read from a clone of that repository. */
import { execFileSync } from 'node:child_process'
import type { ScriptCall, ScriptStep, ScriptTurn } from './script.ts'

const RECORDING = 'HEAD:packages/coding-agent/test/fixtures/large-session.jsonl'
/** The commit on which the session was recorded. */
const COMMIT = 'cc880951'
const EXIT_NOTICE = /\s*Command exited with code (\d+)$/
const PAGING_NOTICE = /\n\n\.\.\. \(\d+ more lines not shown.*\)$/

interface Block {
  type: string
  text?: string
  thinking?: string
  id: string
  name: ScriptCall['name']
  arguments: Record<string, string>
}

interface Message {
  role: string
  content: Block[]
  toolCallId?: string
  isError?: boolean
}

function git(...args: string[]): Buffer {
  const repository = process.env.PI_MONO_DIR
  if (!repository) throw new Error('Set PI_MONO_DIR to a clone of https://github.com/badlogic/pi-mono.')
  return execFileSync('git', ['-C', repository, ...args], { maxBuffer: 2 ** 28 })
}

function textOf({ content }: Message, field: 'text' | 'thinking' = 'text'): string {
  return content.map((block) => block[field] ?? '').join('')
}

function toCall({ name, arguments: given }: Block, result: Message, cwd: string): ScriptCall {
  const { path = '', oldText = '', newText = '', command = '', timeout: _timeout, ...rest } = given
  const file_path = path.replace(`${cwd}/`, '')
  const output = textOf(result)
  if (name === 'edit') return { name, args: { file_path, old_string: oldText, new_string: newText } }
  if (name !== 'bash') return { name, args: { file_path, ...rest }, output: output.replace(PAGING_NOTICE, '') }
  const exitCode = result.isError ? Number(EXIT_NOTICE.exec(output)?.[1] ?? 1) : 0
  return { name, args: { command, description: 'Run a command' }, output: output.replace(EXIT_NOTICE, ''), exitCode }
}

/** Calls that were stopped before they had a result are left out. */
export function recordedTurns(): ScriptTurn[] {
  const lines = git('show', RECORDING).toString().trim().split('\n')
  const [header, ...records] = lines.map((line) => JSON.parse(line) as { cwd: string; message?: Message })
  const messages = records.flatMap(({ message }) => message ?? [])
  const results = new Map(messages.map((message) => [message.toolCallId, message]))
  const turns: ScriptTurn[] = []
  for (const message of messages) {
    if (message.role === 'user') turns.push({ prompt: textOf(message), steps: [] })
    if (message.role !== 'assistant') continue
    const calls = message.content
      .filter(({ type, id }) => type === 'toolCall' && results.has(id))
      .map((block) => toCall(block, results.get(block.id)!, header!.cwd))
    turns.at(-1)!.steps.push({ text: textOf(message), reasoning: textOf(message, 'thinking'), calls })
  }
  const closing = (last: ScriptStep | undefined): ScriptStep =>
    last?.calls.length === 0 && last.text.trim() !== '' ? last : { text: 'Done.', reasoning: '', calls: [] }
  return turns.map(({ prompt, steps }) => ({
    prompt,
    steps: [...steps.filter(({ calls }) => calls.length > 0), closing(steps.at(-1))],
  }))
}

/** Fills `workspace` with the repository as the session found it. */
export function checkOutRecorded(workspace: string): void {
  execFileSync('tar', ['-x', '-C', workspace], { input: git('archive', COMMIT) })
}
