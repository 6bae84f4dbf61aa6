import { expect, test } from 'vitest'
import { completed, noise } from '../../bench/conversation.ts'
import { renderBreakdown } from '../../src/cards/context-text.ts'
import { paybackOf } from '../../src/domain/payback.ts'
import { recording } from '../support/store.ts'

const RATES = { cacheHit: 1, cacheMiss: 50, cacheWrite: 50, output: 100 }

/** Two calls of 10,000 tokens, of which the second misses the cache, and one that reports nothing. */
async function threeCalls(model) {
  const session = recording({ currency: 'CNY', prices: { priced: RATES } })
  session.chat.say(noise(1, 18_000))
  for (const outcome of [completed(10_000, 0), completed(10_000, 2000), completed()]) {
    await session.record(outcome, { model })
  }
  return session
}

test('each call, cache break and saving has its price, labelled as an estimate', async () => {
  const { overview, report } = await threeCalls('priced')
  const { calls, currency } = await overview()
  expect(currency).toBe('CNY')
  expect(calls.map(({ cost, breakCost }) => [cost, breakCost])).toEqual([
    [0.501, undefined],
    [0.403, 0.392],
    [undefined, undefined],
  ])
  const { unusedTools } = (await report(2)).savings
  expect(unusedTools.cost).toBe(unusedTools.tokens / 1e6)
  const printed = renderBreakdown(await report(2), [])
  expect(printed).toContain('Cost (estimated): about ¥0.40')
  expect(printed).toContain('8,000 tokens were billed again (about ¥0.39)')
  expect(renderBreakdown(await report(3), [])).toContain('Cost (estimated): no usage was reported')
})

test('an unknown model has no price, which is never zero', async () => {
  const { overview, report } = await threeCalls('mystery')
  expect(JSON.stringify([await overview(), await report(2)])).not.toMatch(/cost"/i)
  const printed = renderBreakdown(await report(2), [])
  expect(printed).toContain('Cost (estimated): no price for mystery')
  expect(printed).toContain('billed again (no price)')
  expect(printed).not.toContain('¥')
})

test('a break pays back once the cached tokens that are saved have cost as much', () => {
  expect(paybackOf(3000, 10_000, RATES)).toEqual({
    rebilledTokens: 7000,
    money: { breakCost: 0.343, savedPerCall: 0.003, calls: 115 },
  })
  expect(paybackOf(3000, 10_000, { ...RATES, cacheHit: 0 }).money.calls).toBeUndefined()
  expect(paybackOf(3000, 10_000, undefined)).toEqual({ rebilledTokens: 7000 })
})
