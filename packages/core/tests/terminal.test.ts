import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { asSeen, asUnseen, offsetsInRaw, withoutControls } from '../src/terminal.ts'

const link = (target, label) => `\x1b]8;;${target}\x1b\\${label}\x1b]8;;\x1b\\`

describe.each([
  ['asSeen', asSeen],
  ['withoutControls', withoutControls],
])('%s', (_, clean) => {
  test.each([
    ['colours', '\x1b[01;31m\x1b[Kre\x1b[38;2;1;2;3mad\x1b[m'],
    ['cursor moves and modes', '\x1b[?25l\x1b[2Are\x1b7ad\x1b8'],
    ['an eight-bit code', 're\x9b1mad'],
    ['a choice of character set', 're\x1b(Bad'],
    ['a title', '\x1b]0;my title\x07read'],
    ["a link's target", link('https://example.com', 'read')],
    ['overstriking', 'r\bre\be_\ba_\bd'],
    ['stray controls', 're\x00\x07\x7fad\x1b'],
  ])('drops %s', (_name, text) => {
    expect(clean(text)).toBe('read')
  })

  test('keeps tabs, line ends, emoji and what only resembles a code', () => {
    const text = 'a\tb\r\n密码 😀 [31m list[0m]'
    expect(clean(text)).toBe(text)
  })

  test('keeps the lines after a title that is never closed', () => {
    expect(clean('\x1b]0;title\nnext\x07')).toMatch(/\nnext$/)
  })
})

test('an escape that JSON spells out is dropped by asSeen and kept by withoutControls', () => {
  const once = JSON.stringify('\x1b[32mok\x1b[0m')
  expect(asSeen(once)).toBe('"ok"')
  expect(asSeen(JSON.stringify(once))).toBe(JSON.stringify('"ok"'))
  expect(withoutControls(`\x1b[1m${once}`)).toBe(once)
})

test('asUnseen gives titles and targets at their own offsets, and nothing else', () => {
  const text = `\x1b[1msee\x1b[m \x1b]0;title\x07${link('https://example.com', 'here')}`
  const unseen = asUnseen(text)
  expect(unseen.trim().split(/ +/)).toEqual(['0;title', '8;;https://example.com', '8;;'])
  expect(unseen.indexOf('https')).toBe(text.indexOf('https'))
  expect(asUnseen('\x1b[1mplain')).toBe('')
})

test('offsetsInRaw leads from each character seen to the same one in the raw text', async () => {
  const piece = fc.constantFrom('a', 'b', '\n', '😀', '\b', '\x1b', '[', 'm', '\x1b[1m', '\\u001b[0m', link('x', 'y'))
  const leadsBack = (pieces) => {
    const text = pieces.join('')
    const seen = asSeen(text)
    const inRaw = offsetsInRaw(text)
    expect(Array.from({ length: seen.length }, (_, offset) => text[inRaw(offset)]).join('')).toBe(seen)
    expect(seen.isWellFormed()).toBe(true)
  }
  await fc.assert(fc.property(fc.array(piece, { maxLength: 20 }), leadsBack), { seed: 18, numRuns: 1000 })
})
