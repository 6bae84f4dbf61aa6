import { expect, test } from 'vitest'
import { namedAt } from '../../src/domain/labels.ts'
import { rulesIn } from '../../src/domain/rules.ts'

/** The log of some commands, each with its reply. */
const logged = (name, ...commands) =>
  commands.flatMap(([input, text, isError = false], at) => [
    { type: 'command', seq: at * 2, time: 0, commandId: `${at}`, name, input },
    { type: 'command-done', seq: at * 2 + 1, time: 0, commandId: `${at}`, isError, text },
  ])

test('a word for help is a rule only where an earlier release made it one', () => {
  const texts = (...commands) => rulesIn(logged('rule', ...commands)).user.map(({ text }) => text)
  expect(texts(['Use tabs.', 'Rule set.'], ['帮助', 'Set hard rules for this session'])).toEqual(['Use tabs.'])
  expect(texts(['Use tabs.', 'Rule set.'], ['帮助', 'Rule set.'])).toEqual(['帮助'])
  expect(texts(['claer', 'Rule set.'], ['"claer"', 'Refused.', true])).toEqual(['claer'])
})

test.each([
  ['lsit', 'Nothing was done.', true],
  ['帮助', 'Name the last completed turn', false],
])('a later /checkpoint %s that saved nothing does not move its naming', (label, reply, isError) => {
  const events = logged(
    'checkpoint',
    ['other', ''],
    [`${label} |`, `Checkpoint "${label}" saved`],
    [label, reply, isError],
  )
  expect(namedAt(events, label, { seq: -1 })).toBe(2)
})
