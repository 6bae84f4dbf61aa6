import { expect, test } from 'vitest'
import { soak } from '../src/soak/soak.ts'

test('the kit loses and leaks nothing under parallel sessions, subagents, a kill and a restart', async () => {
  const { counts, faults } = await soak({ sessions: 3, turnsPerSession: 14, stepsBetweenStops: 130 })

  expect(faults).toEqual([])
  expect(Object.entries(counts).filter(([, count]) => count === 0)).toEqual([])
}, 600_000)
