/** Plays a session on the real host, and measures what a window cost it. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { PatchEntry } from '../host/home.ts'
import type { WebSession } from '../host/web-session.ts'
import type { Answer, ModelRequest } from '../model/replies.ts'
import type { WireMessage } from '../model/wire.ts'
import type { Testbed } from '../testbed.ts'
import type { ScriptCall, ScriptStep, ScriptTurn } from './script.ts'

/** A shorter line, such as a closing brace, is no evidence of what the model has seen. */
const MIN_TELLING_LENGTH = 12
const REREAD_MARGIN = 40

export interface Score {
  /** In uncached input tokens, at the ratios of DeepSeek Flash's prices. */
  bill: number
  edits: number
  /** Edits of text that the model had seen and no longer had. */
  blindEdits: number
  userMessages: number
  /** Those that the last request does not hold word for word. */
  lostMessages: number
  peakTokens: number
  summaryCalls: number
  refusals: number
}

function readableText({ content, tool_calls = [] }: WireMessage): string {
  const args = tool_calls.flatMap((call) => Object.values(JSON.parse(call.function.arguments) as object) as unknown[])
  return [content, ...args].join('\n')
}

export class Player {
  readonly #bed: Testbed
  readonly #session: WebSession
  readonly #prompts = new Set<string>()
  /** The text of every message that the model was ever sent. */
  readonly #seen = new Set<string>()
  #inView: string[] = []
  #edits = 0
  #blindEdits = 0

  private constructor(bed: Testbed, session: WebSession) {
    this.#bed = bed
    this.#session = session
  }

  /** Starts the web host of `bed`, with `patch` beside the overlay that answers the calls. */
  static async start(bed: Testbed, patch: PatchEntry[] = []): Promise<Player> {
    const config = { workspace: bed.workspace, callsFile: join(bed.root, 'calls.json') }
    const overlay = { id: 'replay-overlay', name: new URL('overlay.ts', import.meta.url).href, config }
    await bed.patch([...patch, { insert: [overlay] }])
    return new Player(bed, await bed.newSession())
  }

  get session(): WebSession {
    return this.#session
  }

  async play({ prompt, steps }: ScriptTurn): Promise<void> {
    this.#prompts.add(prompt)
    const remaining = [...steps]
    let hasReread = false
    const answer = ({ messages }: ModelRequest): Answer => {
      this.#inView = messages.map(readableText)
      for (const text of this.#inView) this.#seen.add(text)
      const rereads = hasReread ? [] : this.#rereadsFor(remaining[0]!)
      hasReread = rereads.length > 0
      const step = hasReread ? { text: '', reasoning: '', calls: rereads } : remaining.shift()!
      writeFileSync(join(this.#bed.root, 'calls.json'), JSON.stringify(step.calls))
      return step
    }
    await this.#session.turn(prompt, Array<typeof answer>(2 * steps.length).fill(answer))
  }

  score(): Score {
    const { requests, refusals } = this.#bed.model
    const billed = requests.filter(({ kind }) => kind !== 'title')
    const priceOf = ({ promptTokens, cachedTokens, outputTokens }: ModelRequest): number =>
      promptTokens - cachedTokens + cachedTokens / 50 + 4 * outputTokens
    return {
      bill: billed.reduce((total, request) => total + priceOf(request), 0),
      edits: this.#edits,
      blindEdits: this.#blindEdits,
      userMessages: this.#prompts.size,
      lostMessages: [...this.#prompts].filter((prompt) => !this.#inView.some((text) => text.includes(prompt))).length,
      peakTokens: Math.max(...billed.map(({ promptTokens }) => promptTokens)),
      summaryCalls: billed.filter(({ kind }) => kind === 'summary').length,
      refusals: refusals.length,
    }
  }

  /** Before a blind edit the model has to read that part of the file again, and pays for the step. */
  #rereadsFor({ calls }: ScriptStep): ScriptCall[] {
    const edits = calls.filter(({ name }) => name === 'edit')
    const holds = (texts: Iterable<string>, line: string): boolean =>
      Iterator.from(texts).some((text) => text.includes(line))
    const isLost = (line: string): boolean =>
      line.length >= MIN_TELLING_LENGTH && !holds(this.#inView, line) && holds(this.#seen, line)
    const blind = edits.filter(({ args }) =>
      String(args.old_string)
        .split('\n')
        .some((line) => isLost(line.trim())),
    )
    this.#edits += edits.length
    this.#blindEdits += blind.length
    return blind.map(({ args: { file_path = '', old_string = '' } }) => {
      const path = resolve(this.#bed.workspace, String(file_path))
      const file = existsSync(path) ? readFileSync(path, 'utf8') : ''
      const lines = String(old_string).split('\n')
      const anchor = [String(old_string), ...lines.toSorted((a, b) => b.length - a.length)].find((text) =>
        file.includes(text),
      )
      const first = file.slice(0, file.indexOf(anchor ?? '')).split('\n').length
      const args = { file_path, offset: Math.max(1, first - REREAD_MARGIN), limit: lines.length + 2 * REREAD_MARGIN }
      return { name: 'read', args }
    })
  }
}
