import * as z from 'zod'
import { errorMessage } from '../errors.ts'

function problemWith(source: string): string | undefined {
  try {
    return new RegExp(source).test('') ? 'matches empty text, so it would match everywhere' : undefined
  } catch (error) {
    return `is not a regular expression: ${errorMessage(error).split(': ').at(-1)}`
  }
}

/** A user's list of regular expressions, for `extraKeyPatterns` or `extraPatterns`. Empty by default. */
export const patternListSchema = z
  .array(
    z
      .string()
      .max(500)
      .superRefine((source, context) => {
        const problem = problemWith(source)
        if (problem) context.addIssue({ code: 'custom', message: `This pattern ${problem}`, input: source })
      }),
  )
  .max(50)
  .default([])
