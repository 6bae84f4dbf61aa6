import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { completed, noise } from '../../bench/conversation.ts'
import { diffText } from '../../src/domain/text-diff.ts'
import { recording } from '../support/store.ts'

/** One call of 10,000 tokens, nearly all of them in two results. */
async function afterFirstCall() {
  const session = recording()
  session.chat.say('Read both.')
  session.chat.run('cat a', noise(1, 9000))
  session.chat.run('cat b', noise(2, 9000))
  await session.record(completed(10_000, 0))
  return { ...session, cache: async (call = 2) => (await session.report(call)).cache }
}

test('a request that only grows keeps its prefix', async () => {
  const { chat, record, cache } = await afterFirstCall()
  chat.say('Go on.')
  await record(completed(10_010, 9984))
  expect((await cache(1)).cause).toBe('first')
  expect(await cache()).toMatchObject({ cause: 'intact', against: 1, isBreak: false, isCut: false })
})

test("a miss on an intact prefix is the provider's, but no report is no miss", async () => {
  const { record, cache } = await afterFirstCall()
  await record(completed(10_000, 384))
  await record(completed(10_000))
  expect(await cache()).toMatchObject({ cause: 'provider-miss', isBreak: true, rebilledTokens: 9616 })
  expect(await cache(3)).toMatchObject({ cause: 'intact', reported: false, isBreak: false })
})

test('a changed system section is named, with its diff', async () => {
  const { chat, record, cache, diff } = await afterFirstCall()
  chat.system = [{ name: 'persona', text: `${chat.system[0].text}\nIt is Tuesday.` }]
  await record(completed(10_005, 0))
  const { divergence, ...verdict } = await cache()
  expect(verdict).toMatchObject({ cause: 'diverged', isBreak: true, isCut: false, prefixTokens: 0 })
  expect(verdict.rebilledTokens).toBeGreaterThan(9900)
  expect(divergence).toMatchObject({ type: 'changed', after: { name: 'persona' } })
  expect((await diff(divergence)).rows.map(({ type }) => type)).toEqual(['same', 'added'])
})

test('a cut is put down to its checkpoint, and what it hid is not billed again', async () => {
  const { chat, record, cache, changes } = await afterFirstCall()
  const kept = chat.messages.slice(-2)
  chat.messages = []
  chat.say('Earlier work.', { kind: 'plugin', plugin: 'compact' })
  chat.messages.push(...kept)
  await record(completed(5000, 0))
  const verdict = await cache()
  expect(verdict).toMatchObject({ isCut: true, divergence: { type: 'added', after: { producer: 'compact' } } })
  expect(verdict.rebilledTokens).toBeLessThanOrEqual(5000)
  expect((await changes(2, 1)).rows.map(({ type }) => type)).toEqual(['added', 'removed', 'removed', 'removed'])
})

test('reordered tools, another model and other options are told apart', async () => {
  const { chat, record, cache, changes } = await afterFirstCall()
  await record(completed(10_000, 10_000), { options: { temperature: 0 } })
  expect((await cache(2)).cause).toBe('intact')
  expect((await changes(2, 1)).rows).toMatchObject([{ type: 'changed', after: { kind: 'options' } }])

  chat.tools.push({ name: 'read' })
  await record(completed(10_000, 0))
  chat.tools.reverse()
  await record(completed(10_000, 0))
  await record(completed(10_000, 0), { model: 'deepseek-v4-pro' })
  expect((await cache(4)).divergence).toMatchObject({ type: 'moved', after: { name: 'read' } })
  expect(await cache(5)).toMatchObject({ cause: 'model-changed', rebilledTokens: 10_000 })
})

test('a retry is judged against the last call that got through', async () => {
  const { chat, record, cache } = await afterFirstCall()
  chat.system.unshift({ name: 'clock', text: 'Noon.' })
  await record({ ...completed(), status: 'failed', error: 'Overloaded' })
  await record(completed(10_003, 0), { attempt: 2 })
  expect(await cache(2)).toMatchObject({ isBreak: false, rebilledTokens: 0 })
  expect(await cache(3)).toMatchObject({ against: 1, isBreak: true })
})

test('a diff accounts for every line of both texts', async () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { minLength: 1, maxLength: 30 })
  const property = fc.property(lines, lines, (before, after) => {
    const diff = diffText(before.join('\n'), after.join('\n'))
    const unshown = expect.any(String)
    const side = (without) =>
      diff
        .filter(({ type }) => type !== without)
        .flatMap(({ type, text }) => (type === 'gap' ? Array(Number(text)).fill(unshown) : [text]))
    expect([before, after]).toEqual([side('added'), side('removed')])
  })
  await fc.assert(property, { seed: 1 })
})

const failed = { ...completed(), status: 'failed', error: 'Overloaded' }

test.each([
  ['a stopped call', { ...completed(), status: 'aborted' }],
  ['a failed call', failed],
  ['a call with no end', undefined],
])('a miss is counted on the call that paid, not on %s before it', async (_, outcome) => {
  const { chat, services, record, cache } = await afterFirstCall()
  chat.system.push({ name: 'session_policy_rules', text: 'Never push.' })
  if (outcome) await record(outcome)
  else services.recorder.started(chat.request())
  await record(completed(10_003, 0))
  expect(await cache(2)).toMatchObject({ gotThrough: false, isBreak: false, rebilledTokens: 0 })
  expect(await cache(3)).toMatchObject({ against: 1, reason: 'rule', isBreak: true })
})

test('a cut counts once, however many attempts carry it', async () => {
  const { chat, record, overview } = await afterFirstCall()
  chat.messages = []
  chat.say('Earlier work.', { kind: 'plugin', plugin: 'compact' })
  for (const outcome of [failed, failed, completed(30, 0)]) await record(outcome)
  expect((await overview()).calls.map(({ isCut }) => isCut)).toEqual([undefined, true, undefined, undefined])
})

test('the call after a failed first one is not called the first', async () => {
  const { record, report } = recording()
  await record(failed)
  await record(completed(20, 0))
  expect([(await report(1)).cache.cause, (await report(2)).cache.cause]).toEqual(['first', 'cold'])
})

test('changes run from the earlier call to the later, and the order of options is none', async () => {
  const { chat, record, changes } = await afterFirstCall()
  const options = Object.fromEntries(Object.entries(chat.request().options).reverse())
  chat.say('Go on.')
  await record(completed(10_010, 9984), { options })
  expect((await changes(2, 1)).rows).toMatchObject([{ type: 'added', after: { name: 'Go on.' } }])
  expect(await changes(1, 2)).toEqual(await changes(2, 1))
})

test('tokens that the text does not explain are billed again with the rest', async () => {
  const { chat, record, report } = recording()
  chat.say(noise(1, 9000))
  await record(completed(20_000, 0))
  chat.system.unshift({ name: 'clock', text: 'Noon.' })
  await record(completed(20_003, 0))
  expect((await report(2)).cache.rebilledTokens).toBeGreaterThan(19_900)
})
