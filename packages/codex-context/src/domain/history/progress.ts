import type { Todo, ToolCall } from '@dsh-context-kit/core/events'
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

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary
  }

  recordResult(call: ToolCall, result: Quote & { isError: boolean }): void {
    if (this.#vocabulary.isFailure(result)) {
      const failure = { seq: result.seq, text: result.text, call: this.#vocabulary.describeCall(call) }
      this.failures = [...this.failures.filter((earlier) => earlier.call !== failure.call), failure].slice(
        -KEPT_FAILURES,
      )
      return
    }
    const file = this.#vocabulary.changedFile(call)
    if (file === undefined) return
    this.changedFiles.delete(file)
    this.changedFiles.add(file)
  }
}
