import { expect, test } from 'vitest'
import { commandLineWith, parseCommandLine } from '../../src/domain/command-line.ts'
import { matcher, parseSince } from '../../src/domain/filter.ts'
import { sampleCall } from '../sample.ts'

const NOW = Date.parse('2026-03-06T12:00Z')
const march5 = new Date(2026, 2, 5).getTime()

test.each([
  ['10m', NOW - 600_000],
  [' 1.5 Hours ago ', NOW - 5_400_000],
  ['7D', NOW - 7 * 86_400_000],
  ['2026-03-05', march5],
  ['2026/3/5', march5],
  ['2026年3月5日', march5],
  ['2026-03-05 9:30', new Date(2026, 2, 5, 9, 30).getTime()],
  ['2026-03-05T14:30:00.250+08:00', Date.parse('2026-03-05T06:30:00.250Z')],
  [String(NOW / 1000), NOW],
])('since %j is understood', (input, time) => {
  expect(parseSince(input, NOW)).toBe(time)
})

test.each(['lately', '10', '3/5/2026', '2026-02-30', '2026-03-05 25:00', '-5m'])('since %j is refused', (input) => {
  expect(() => parseSince(input, NOW)).toThrow(`since: "${input}" is not a time`)
})

test('a query is plain text, found in arguments as it was typed', () => {
  const call = sampleCall({ args: { command: 'type "C:\\Shop\\a.txt"' }, summary: '连接失败 (42)' })
  const finds = (query) => matcher({ query })(call)
  expect(['"c:\\shop\\', '失败 (4', 'BASH'].filter(finds)).toHaveLength(3)
  expect(['.*', 'marmalade'].filter(finds)).toEqual([])
})

test.each([
  ['', { action: 'list', scope: 'session', filter: {} }],
  ['Errors 5 ALL tool:Bash', { action: 'list', scope: 'all', limit: 5, filter: { status: 'error', name: 'bash' } }],
  ['workspace --stats since=1h', { action: 'stats', scope: 'workspace', filter: { since: NOW - 3_600_000 } }],
  ['npm cache clear', { action: 'list', scope: 'session', filter: { query: 'npm cache clear' } }],
  ['"error 404"', { action: 'list', scope: 'session', filter: { query: 'error 404' } }],
  ['failed page=2', { action: 'list', scope: 'session', page: 2, filter: { status: 'failed' } }],
  [
    'tool: bash since： 1h status: denied',
    { action: 'list', scope: 'session', filter: { name: 'bash', since: NOW - 3_600_000, status: 'denied' } },
  ],
  [
    'name: cart status:500 "failed"',
    { action: 'list', scope: 'session', filter: { query: 'name: cart status:500 failed' } },
  ],
  ['clear all', { action: 'clear', scope: 'all', filter: {} }],
])('/trace %s', (input, request) => {
  expect(parseCommandLine(input, NOW)).toEqual(request)
})

test.each(['clear al', 'clear errors', 'clear 5', 'clear stats', 'clear page=2'])(
  '/trace %s deletes nothing',
  (input) => {
    expect(() => parseCommandLine(input, NOW)).toThrow('Nothing was deleted')
  },
)

test('a next step keeps the other words as they were typed, and never turns one into clear', () => {
  expect(commandLineWith('page=3', 'page=2 tool: bash "all  5"')).toBe('/trace page=3 tool: bash "all  5"')
  expect(commandLineWith('failed', 'stats clear 5', 'action', 'limit')).toBe('/trace failed clear')
})
