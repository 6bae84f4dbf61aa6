import type { TurnEnd } from '@dsh-context-kit/core/events'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { resolveTurn, timeOf } from '../../src/domain/turns.ts'

const START = Date.parse('2026-03-02T09:00:00.000Z')

function turnsEndingAt(seqs: number[], minutes = seqs.map((_, index) => index)): TurnEnd[] {
  return seqs.map((seq, index) => ({
    type: 'turn-end',
    seq,
    time: START + minutes[index]! * 60_000,
    turn: index + 1,
    reason: 'completed',
  }))
}

const line = (time: string, seq: number) => ({ time, label: 'x', sessionId: 's', at: { seq } })

test('a checkpoint keeps its turn however seq is renumbered, even if the clock was set back', async () => {
  const four = (max: number) => fc.uniqueArray(fc.nat(max), { minLength: 4, maxLength: 4 })
  const seqs = four(8).map((numbers) => numbers.toSorted((a, b) => a - b))
  await fc.assert(
    fc.property(seqs, seqs, four(20), fc.nat(3), (before, after, minutes, index) => {
      const end = turnsEndingAt(before, minutes)[index]!
      expect(resolveTurn(line(timeOf(end), end.seq), turnsEndingAt(after, minutes), true).turn).toBe(end.turn)
    }),
    { seed: 1, numRuns: 500 },
  )
})

test("another tool's line, stamped when it was named, is followed by seq and after a migration by time", () => {
  const afterTurnTwo = line('2026-03-02T09:01:30.000Z', 200)
  expect(resolveTurn(afterTurnTwo, turnsEndingAt([100, 200, 300]), false).turn).toBe(2)
  expect(resolveTurn(afterTurnTwo, turnsEndingAt([10, 20, 30]), true).turn).toBe(2)
  expect(() => resolveTurn(afterTurnTwo, turnsEndingAt([10, 20, 200]), true)).toThrow('auto-turn:3 or auto-turn:2')
})

test.each(['2026-03-02', '2 March 2026 09:01', '03/02/2026', 'yesterday'])(
  'the typed time "%s" is never used to guess',
  (time) => {
    expect(resolveTurn(line(time, 200), turnsEndingAt([100, 200, 300], [1.2, 1.4, 1.6]), false).turn).toBe(2)
    expect(() => resolveTurn(line(time, 200), turnsEndingAt([10, 20, 30], [1.2, 1.4, 1.6]), true)).toThrow(
      'do not settle',
    )
  },
)

test('two turns that ended in the same millisecond are told apart by seq, or refused', () => {
  const second = line(new Date(START).toISOString(), 20)
  expect(resolveTurn(second, turnsEndingAt([10, 20], [0, 0]), true).turn).toBe(2)
  expect(() => resolveTurn(second, turnsEndingAt([5, 9], [0, 0]), true)).toThrow('auto-turn:1 or auto-turn:2')
})
