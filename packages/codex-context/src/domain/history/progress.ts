import { hasFailed } from '@dsh-context-kit/core/events'
import type { ToolReport, Todo } from '@dsh-context-kit/core/events'
import { shownPath } from '@dsh-context-kit/core/paths'
import type { Redactor } from '@dsh-context-kit/core/redact'
import type { Vocabulary } from './vocabulary.ts'

export interface Quote {
  seq: number
  text: string
}

export interface Failure extends Quote {
  call: string
}

const KEPT_FAILURES = 3

/** What a checkpoint needs to know about the work so far. */
export class Progress {
  /** Oldest first; the first is the original task. */
  readonly requests: Quote[] = []
  readonly replies: Quote[] = []
  /** Least recently changed first. */
  readonly changedFiles = new Set<string>()
  todos: Todo[] = []
  /** The latest few, oldest first, one for each distinct call. */
  failures: Failure[] = []
  /** The latest checkpoint that a model wrote. */
  summarySeq: number | undefined

  readonly #vocabulary: Vocabulary
  readonly #redactor: Redactor
  readonly #workspace: string | undefined

  constructor(vocabulary: Vocabulary, redactor: Redactor, workspace: string | undefined) {
    this.#vocabulary = vocabulary
    this.#redactor = redactor
    this.#workspace = workspace
  }

  record(report: ToolReport): void {
    const { call, seq, text, changed } = report
    if (hasFailed(report)) {
      const label = this.#vocabulary.describeCall({ ...call, arguments: this.#redactor.text(call.arguments) })
      const others = this.failures.filter((earlier) => earlier.call !== label)
      this.failures = [...others, { seq, text, call: label }].slice(-KEPT_FAILURES)
    }
    for (const file of changed.map((path) => shownPath(this.#workspace, path))) {
      this.changedFiles.delete(file)
      this.changedFiles.add(file)
    }
  }
}
