import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fileName, sessionFolder } from '../../src/domain/naming.ts'

test.each([
  ['Why does CI fail: "a/b" <c>?', 'id-why-does-ci-fail-a-b-c.md'],
  ['连接池太小？', 'id-连接池太小.md'],
  ['../..', 'id-untitled.md'],
  ['Log in with [REDACTED:password] now', 'id-log-in-with-now.md'],
])('%s is saved as %s', (title, name) => {
  expect(fileName('id', title)).toBe(name)
})

test('any title and session give names that Windows and every file system accept', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
    fc.constantFrom('CON', 'nul', '..', 'a.', 'a:b'),
  )
  const property = fc.property(text, (written) => {
    for (const name of [fileName('20260314-1a2b3c4d', written), sessionFolder(written)]) {
      expect(name).toMatch(/^(?!(?:con|nul)$)[^<>:"/\\|?*\p{Cc}\p{Cs}]*[\w-]$/iu)
      expect(Buffer.byteLength(name)).toBeLessThan(200)
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})
