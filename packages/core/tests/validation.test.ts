import { fakeSecrets } from '@dsh-context-kit/testkit/secrets'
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

test('a refused value is redacted before it is clipped, by its shape or by the name of its field', () => {
  const [{ value: key }, { value: password }] = fakeSecrets()
  const refused = z.strictObject({ note: z.string().max(5), db: z.strictObject({ password: z.int() }) })
  expect(() => parseOrExplain(refused, { note: `${'x '.repeat(28)}${key}`, db: { password } }, 'config')).toThrow(
    /note: .*x \[REDACTED:deepseek.*db\.password: .*\(got "\[REDACTED:password\]"\)$/,
  )
})
