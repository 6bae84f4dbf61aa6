export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** The `code` of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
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

/** What is wrong with one field of an input. `key` is its dotted path, and empty for the input as a whole. */
export interface Problem {
  key: string
  message: string
}

export class InvalidInputError extends Error {
  readonly problems: Problem[]

  constructor(message: string, problems: Problem[]) {
    super(message)
    this.problems = problems
  }
}
