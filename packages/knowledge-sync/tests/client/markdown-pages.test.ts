import { expect, test } from 'vitest'
import { markdownPages } from '../../src/client/markdown-pages.ts'

test('pages join up to the whole, and none splits an emoji', () => {
  const text = `x${'😀'.repeat(40_000)}`
  const pages = markdownPages(text)
  expect(pages.map((page) => page.isWellFormed())).toEqual([true, true, true])
  expect(pages.join('')).toBe(text)
})

test('a code block that is cut is opened again', () => {
  const [, second] = markdownPages(`~~~~\n${'# a comment\n'.repeat(3000)}~~~~\n`)
  expect(second).toMatch(/^~~~~\n# a comment\n/)
})
