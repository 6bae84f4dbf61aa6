import { expect, test } from 'vitest'
import * as z from 'zod'
import { parseOrExplain } from '../src/validation.ts'

const schema = z.strictObject({
  mode: z.enum(['a', 'b']).default('a'),
  limits: z.strictObject({ max: z.int() }).optional(),
})

test.each([
  [{ mode: 'c' }, 'Invalid config. mode: Invalid option: expected one of "a"|"b" (got "c")'],
  [{ limits: { max: '3' } }, 'Invalid config. limits.max: Invalid input: expected number, received string (got "3")'],
  [{ mod: 'a' }, 'Invalid config. Unknown key mod. Allowed keys: mode, limits'],
])('%j is refused with its key, its value and what is allowed', (input, message) => {
  expect(() => parseOrExplain(schema, input, 'config')).toThrow(message)
})
