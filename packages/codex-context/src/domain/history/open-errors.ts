import { hasFailed } from '@dsh-context-kit/core/events'
import type { ToolReport } from '@dsh-context-kit/core/events'
import { asSeen } from '@dsh-context-kit/core/terminal'

export interface OpenError {
  seq: number
  /** Where the first line that looks like an error starts in `text`. */
  start: number
  text: string
  call: string
  turn: number
}

const MAX_OPEN = 20
/** Compilers and test runners, whose exit code a pipe into `head` or `tail` hides. */
const ERROR_LINE =
  /^(?:\S+(?:\(\d+,\d+\):|:\d+(?::\d+)?(?::| -)) (?:fatal )?error\b|error(?:\[E\d+\]| TS\d+)?: |Traceback \(most recent|\w*Error(?: \[\w+\])?: |FAIL(?:ED)?\b|panic: |npm (?:ERR!|error) )/m
/** Programs that look something up, and fail when it is not there. */
const LOOKUP = /^(?:[ef]?grep|rg|ag|git grep|which|command -v|type|test|\[|diff|cmp|ls|find|pgrep|Select-String)(?: |$)/
/** Programs that show files or history, where an error is only quoted. */
const VIEWER = /^(?:[ef]?grep|rg|git (?:grep|log|show|diff))(?: |$)/

/** The programs that a command line runs, with their arguments, but without `cd`, redirections and filters. */
function programsOf(command: string): string[] {
  const unquoted = command.replace(/"(?:\\.|[^"\\])*"|'[^']*'/g, (quoted) => quoted.replace(/[|;&\n]/g, ' '))
  return unquoted
    .split(/&&|\|\||[;\n]/)
    .map((statement) =>
      statement
        .split('|')[0]!
        .replace(/ *(?:\d?>>?|&>) *&?\S+/g, '')
        .trim(),
    )
    .filter((program) => program !== '' && !program.startsWith('cd '))
}

/** Errors that the agent has met and has not been seen to get past. */
export class OpenErrors {
  readonly #open = new Map<string, OpenError>()

  /** Oldest first. An error from before the previous turn is taken as settled: the person has moved on. */
  asOf(turn: number): OpenError[] {
    return [...this.#open.values()].filter((error) => error.turn >= turn - 1)
  }

  add(report: ToolReport, command: string | undefined, turn: number, describe: () => string): void {
    const { call, seq, text, status } = report
    if (status === 'started' || status === 'aborted') return
    const programs = programsOf(command ?? '')
    const isMasked = command?.includes('|') === true && !programs.every((program) => VIEWER.test(program))
    const isError = hasFailed(report) ? !LOOKUP.test(programs.at(-1) ?? '') : isMasked && ERROR_LINE.test(asSeen(text))
    // Any other tool's failure is got past when that tool next works.
    const tried = command === undefined ? [call.name] : programs
    for (const earlier of this.#open.keys()) {
      if (earlier.split('\n').every((program) => tried.includes(program))) this.#open.delete(earlier)
    }
    if (!isError) return
    this.#open.set(tried.join('\n'), { seq, text, start: Math.max(0, text.search(ERROR_LINE)), call: describe(), turn })
    if (this.#open.size > MAX_OPEN) this.#open.delete(this.#open.keys().next().value!)
  }
}
