import { InvalidInputError } from '@dsh-context-kit/core/errors'
import type { Language } from '@dsh-context-kit/core/language'

/** Why the server refused the field `key`, if it did. Where that is a list, `item` is the place of the entry at fault. */
export function problemOf(
  failure: unknown,
  key: string,
  language: Language,
): { text: string; item?: number } | undefined {
  if (!(failure instanceof InvalidInputError)) return undefined
  const problem = failure.problems.find((candidate) => candidate.key.split('.')[0] === key)
  const item = problem?.key.split('.')[1]
  return problem && { text: problem.wording[language], item: item === undefined ? undefined : Number(item) }
}
