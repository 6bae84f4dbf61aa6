import type * as z from 'zod'
import { clip } from './text.ts'

const MAX_REPORTED_ISSUES = 5

function describeIssue(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') return issue.message
  const key = issue.path.length === 0 ? '' : `${issue.path.join('.')}: `
  const value = issue.input === undefined ? '' : ` (got ${clip(JSON.stringify(issue.input), 80)})`
  return `${key}${issue.message}${value}`
}

function listAllowedKeys(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'unrecognized_keys') return undefined
  const allowed = Object.keys((issue.inst as z.ZodObject).shape).join(', ') || 'none'
  return `Unknown key ${clip(issue.keys.join(', '), 80)}. Allowed keys: ${allowed}`
}

export type Checked<T> = { ok: true; value: T } | { ok: false; problems: string[] }

/** Each problem names the key, the value and what is allowed. */
export function check<T>(schema: z.ZodType<T>, input: unknown): Checked<T> {
  // Compiling a schema costs more than its few parses save, and configs are parsed while the host starts.
  const result = schema.safeParse(input, { reportInput: true, error: listAllowedKeys, jitless: true })
  if (result.success) return { ok: true, value: result.data }
  return { ok: false, problems: result.error.issues.slice(0, MAX_REPORTED_ISSUES).map(describeIssue) }
}

/** Like `check`, but throws an error that begins "Invalid `subject`". */
export function parseOrExplain<T>(schema: z.ZodType<T>, input: unknown, subject: string): T {
  const result = check(schema, input)
  if (!result.ok) throw new Error(`Invalid ${subject}. ${result.problems.join('; ')}`)
  return result.value
}
