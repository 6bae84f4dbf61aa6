import { inEachLanguage, wordings } from './language.ts'
import type { Messages, Wording, WordingValues } from './language.ts'

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** The `code` of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  if (error instanceof Refusal) return undefined
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined
}

/** Resolves to `undefined` where `operation` fails because its file does not exist. */
export async function unlessMissing<T>(operation: Promise<T>): Promise<T | undefined> {
  try {
    return await operation
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined
    throw error
  }
}

/** An error that a person may read. Its message is the English wording, which is also what a model gets. */
export class Refusal extends Error {
  readonly code: string
  readonly wording: Wording
  /** Command lines that may be what was meant. */
  readonly suggestions: string[]

  constructor(code: string, wording: Wording, suggestions: string[] = []) {
    super(wording.en)
    this.code = code
    this.wording = wording
    this.suggestions = suggestions
  }
}

/** `throw refuse('noSession', { id })`: the code is the key of its wording in `messages`. */
export function refusals<Code extends string>(
  messages: Messages<Code>,
): (code: Code, values?: WordingValues, suggestions?: string[]) => Refusal {
  return (code, values, suggestions) => new Refusal(code, wordings(messages)(code, values), suggestions)
}

/** An error that has no wording, such as the system's, reads the same in every language. */
export function wordingOf(error: unknown): Wording {
  return error instanceof Refusal ? error.wording : inEachLanguage(() => errorMessage(error))
}

/** What is wrong with one field of an input. `key` is its dotted path, and empty for the input as a whole. */
export interface Problem {
  key: string
  /** For a model or a config file's author, with the value. */
  message: string
  /** For a person, beside the field's label. */
  wording: Wording
}

export class InvalidInputError extends Refusal {
  readonly problems: Problem[]

  constructor(message: string, problems: Problem[], wording: Wording) {
    super('invalidInput', wording)
    this.message = message
    this.problems = problems
  }
}
