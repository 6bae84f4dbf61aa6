import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { clip, clipLine, fence, pageOf } from '../src/text.ts'

const text = fc.string({ unit: fc.constantFrom('a', '中', '😀', '\n', '`') })

test('a clipped text is well-formed and within its limit', async () => {
  await fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 12 }), (whole, maxLength) => {
      const clipped = clip(whole, maxLength)
      expect(clipped.length).toBeLessThanOrEqual(maxLength)
      expect(clipped === whole).toBe(whole.length <= maxLength)
      expect(whole.startsWith(clipped.replace(/…$/, ''))).toBe(true)
      expect(clipped.isWellFormed()).toBe(true)
    }),
    { seed: 1 },
  )
  expect(clipLine(' a\r\n\tb  c ', 4)).toBe('a b…')
})

test('pages join up to the whole text', async () => {
  await fc.assert(
    fc.property(text, fc.integer({ min: 2, max: 5 }), (whole, size) => {
      let joined = ''
      for (let offset = 0; offset !== undefined;) {
        const page = pageOf(whole, offset, size)
        joined += page.text
        offset = page.next
      }
      expect(joined).toBe(whole)
    }),
    { seed: 1 },
  )
})

test('a fence is longer than any run of backticks inside it', () => {
  expect(fence('plain', 'ts')).toBe('```ts\nplain\n```')
  expect(fence('a\n````\nb')).toBe('`````\na\n````\nb\n`````')
})
