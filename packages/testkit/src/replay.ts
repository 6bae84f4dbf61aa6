/** A recorded 437-step coding session, replayed through the real host with generated text of the same sizes. */
import { readFileSync } from 'node:fs'
import { TextGenerator } from './generated-text.ts'
import { bash } from './model/replies.ts'
import type { Answer } from './model/replies.ts'

interface RecordedTurn {
  prompt: number
  steps: { text: number; reasoning: number; calls: { args: number; result: number }[] }[]
}

export interface Replay {
  turns: { prompt: string; steps: Answer[] }[]
  /** Put these in the workspace: each call is a shell command that prints one of them. */
  files: Record<string, string>
}

export interface ReplayOptions {
  /** Replays with different seeds share no text and no file. */
  seed?: number
  /** Rewrites the output of the call with this index. */
  editResult?: (text: string, index: number) => string
}

export function longSession({ seed = 1, editResult = (text) => text }: ReplayOptions = {}): Replay {
  const recorded = readFileSync(new URL('../data/long-session-sizes.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as RecordedTurn)
  const generate = new TextGenerator(seed)
  const files: Record<string, string> = {}
  let callCount = 0
  const replayCall = ({ args, result }: { args: number; result: number }): NonNullable<Answer['calls']> => {
    const file = `out/${seed}-${callCount}`
    files[file] = editResult(generate.code(result), callCount++)
    const padding = args - JSON.stringify({ command: `cat ${file} #`, description: 'Read' }).length
    const command = `cat ${file} #${generate.code(Math.max(0, padding)).replaceAll('\n', ';')}`
    return [{ name: 'bash', args: { command, description: 'Read' } }]
  }

  const turns = recorded.map(({ prompt, steps }) => ({
    prompt: generate.prose(Math.max(1, prompt)),
    steps: steps.map(({ text, reasoning, calls }) => ({
      text: generate.prose(text),
      reasoning: generate.prose(reasoning),
      calls: calls.flatMap(replayCall),
    })),
  }))
  return { turns: turns.map(({ prompt, steps }) => ({ prompt, steps: asOneTurn(steps) })), files }
}

/** A reply without a call ends a turn, so every step but the last gets one, and the last has none. */
export function asOneTurn(steps: Answer[]): Answer[] {
  const last = steps.at(-1)
  const working = last?.calls?.length ? steps : steps.slice(0, -1)
  const closing = last?.calls?.length || !last?.text?.trim() ? { text: 'Done.' } : last
  return [...working.map((step) => (step.calls?.length ? step : { ...step, ...bash('true') })), closing]
}
