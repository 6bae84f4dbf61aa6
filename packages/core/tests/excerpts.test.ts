import { fakeSecrets } from '@dsh-context-kit/testkit/secrets'
import { expect, test } from 'vitest'
import { secretEdges } from '../src/excerpts.ts'
import { createRedactor } from '../src/redact.ts'
import { bothEnds, pageOf } from '../src/text.ts'

const redactor = createRedactor({ known: false })
const edges = secretEdges(redactor)
const filler = 'an ordinary line\n'.repeat(20)

test.each(fakeSecrets())('wherever a $name is cut, a recorder that sees only the pieces keeps none of it', (secret) => {
  const { text, value } = secret
  const whole = `${filler}${text}\n${filler}`
  const pieces = []
  for (let cut = filler.length; cut <= filler.length + text.length; cut++) {
    const first = pageOf(whole, 0, cut, edges)
    const rest = pageOf(whole, first.next, whole.length, edges)
    expect(first.text + rest.text).toBe(whole)
    pieces.push(first.text, rest.text, pageOf(whole, cut, whole.length, edges).text)
    pieces.push(bothEnds(whole + filler.repeat(3), 2 * cut, { edges }))
    pieces.push(bothEnds(filler.repeat(3) + whole, 2 * (whole.length - cut), { edges }))
  }
  const stored = pieces.map(redactor.text)
  expect(stored.filter((piece) => piece.includes(value.slice(0, 10)) || piece.includes(value.slice(-10)))).toEqual([])
})

test('a secret longer than a page is a page of its own, so paging moves on', () => {
  const { text } = fakeSecrets().find(({ name }) => name === 'PEM key')
  expect(pageOf(`${text}\nafter`, 0, 40, edges)).toEqual({ text, start: 0, next: text.length })
})

test('a file full of secrets is paged in whole pages', () => {
  const text = Array.from(
    { length: 300 },
    (_, seed) => fakeSecrets(seed).find(({ name }) => name === '.env value').text,
  ).join('\n')
  const pages = []
  for (let offset = 0; offset !== undefined; offset = pages.at(-1).next) pages.push(pageOf(text, offset, 1000, edges))
  expect(pages.map((page) => page.text).join('')).toBe(text)
  expect(pages).toHaveLength(Math.ceil(text.length / 1000))
})
