import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { completed, noise } from '../../bench/conversation.ts'
import { apportion } from '../../src/domain/reconcile.ts'
import { CATEGORIES, sum } from '../../src/domain/vocabulary.ts'
import { recording } from '../support/store.ts'

test('shares are whole, add up to the total and stay within one of their proportion', async () => {
  const weights = fc.array(fc.nat(100_000)).filter((values) => sum(values) > 0)
  const property = fc.property(weights, fc.nat(1_000_000), (values, total) => {
    const shares = apportion(values, total)
    expect(sum(shares)).toBe(total)
    shares.forEach((share, at) => expect(Math.abs(share - (values[at] / sum(values)) * total)).toBeLessThanOrEqual(1))
  })
  await fc.assert(property, { seed: 1 })
})

test('items and categories add up to the reported prompt, and a missing figure stays missing', async () => {
  const { chat, record, report, items } = recording()
  chat.say('Run the tests.')
  chat.run('pnpm test', noise(1, 4000), { reasoning: 'They may fail.' })
  await record(completed(1234))
  await record(completed())

  const reported = await report(1)
  expect([reported.promptTokens, sum(reported.tokens)]).toEqual([1234, 1234])
  expect(sum((await items(1)).map(({ tokens }) => tokens))).toBe(1234)
  expect(reported.outcome.usage.cacheReadTokens).toBeUndefined()
  const unreported = await report(2)
  expect(unreported.promptTokens).toBeUndefined()
  expect(sum(unreported.tokens)).toBe(unreported.estimatedTokens)
})

test('what the text does not account for goes to images or is unexplained, and no part of the text grows', async () => {
  const { chat, record, report, items } = recording()
  const tokens = async (call, category) => (await report(call)).tokens[CATEGORIES.indexOf(category)]
  chat.tools.push({ name: 'workflow', description: noise(1, 8000) })
  await record(completed())
  const { estimatedTokens } = await report(1)
  await record(completed(estimatedTokens + 9000))
  chat.add('user', Array(10).fill({ type: 'image', attachment: { attachmentId: 'a' } }), { kind: 'user' })
  await record(completed(estimatedTokens + 13_002))

  expect([await tokens(2, 'tools'), await tokens(3, 'tools')]).toEqual(Array(2).fill(await tokens(1, 'tools')))
  expect([await tokens(2, 'unexplained'), await tokens(2, 'images')]).toEqual([9000, 0])
  expect([await tokens(3, 'unexplained'), await tokens(3, 'images')]).toEqual([0, 13_000])
  expect(await items(3, { category: 'images' })).toMatchObject([{ kind: 'prompt', tokens: 13_000 }])
})

test('every part has its section, and an unknown field is unclassified', async () => {
  const { chat, record, items, json } = recording()
  chat.say('First.')
  chat.say('Be brief.', { kind: 'agent-instructions', form: 'instructions', changes: [{ path: 'AGENTS.md' }] })
  chat.say('Second.')
  await record(completed(), { unknown: { serviceTier: 'flex' } })

  const rows = await items(1, { order: 'request' })
  expect(rows.map(({ section, name }) => `${section} ${name}`.trim())).toEqual([
    'options',
    'unclassified serviceTier',
    'system persona',
    'tools bash',
    'conversation First.',
    'conversation AGENTS.md',
    'current Second.',
  ])
  expect(rows[5]).toMatchObject({ sourceKind: 'agent-instructions', form: 'instructions' })
  expect(JSON.parse((await json(1)).text)).toEqual({
    ...chat.request().options,
    serviceTier: 'flex',
    system: chat.system[0].text,
    tools: chat.tools,
    messages: chat.messages,
  })
})

test('the filter finds names and text in any letter case', async () => {
  const { chat, record, items } = recording()
  chat.run('ls', `${noise(1, 3000)} ECONNRESET`)
  chat.run('pwd', '/shop')
  await record()
  expect(await items(1, { filter: ' econnreset ' })).toMatchObject([{ kind: 'result', name: 'bash: ls' }])
  expect(await items(1, { filter: 'BASH: PWD', category: 'results' })).toHaveLength(1)
  expect(await items(1, { filter: '.*' })).toEqual([])
})

test('savings name unused tools, repeats and large old results, and count no token twice', async () => {
  const { chat, record, report, items } = recording()
  chat.tools.push({ name: 'workflow', description: noise(1, 800) })
  for (const command of ['cat a', 'cat a', 'cat a']) chat.run(command, noise(2, 8000))
  for (const command of ['true', 'true']) chat.run(command, 'ok')
  chat.run('cat fresh', noise(3, 8000))
  await record()

  const { unusedTools, repeatedResults, largeOldResults } = (await report(1)).savings
  expect(unusedTools.rows).toMatchObject([{ item: { name: 'workflow' } }])
  expect(repeatedResults.rows).toMatchObject([{ item: { name: 'bash: cat a' }, count: 3 }])
  expect(largeOldResults.rows).toMatchObject([{ item: { name: 'bash: cat a' }, count: 5 }])
  const copies = await items(1, { filter: 'cat a', category: 'results' })
  expect(repeatedResults.tokens + largeOldResults.tokens).toBe(sum(copies.map(({ tokens }) => tokens)))
})

test.each([
  ['carried', true, 'Look first.', {}],
  ['lost', true, '', {}],
  ['carried', false, '', {}],
  ['absent', undefined, '', {}],
  ['not-applicable', true, '', { mayReason: false }],
  ['not-applicable', true, '', { provider: 'other', model: 'other' }],
])('reasoning is %s when the model reasoned: %s, and %j is sent back', async (status, reasoned, reasoning, route) => {
  const { chat, record, report } = recording()
  const calls = reasoned === undefined ? [] : [{ callId: 'call_1', name: 'bash' }]
  await record({ ...completed(), reasoned, calls })
  chat.run('ls', 'a', { callId: 'call_1', reasoning })
  await record(completed(), route)
  expect((await report(2)).reasoning.status).toBe(status)
})

test('no name, page or diff line splits an emoji, and pages join up to the whole', async () => {
  const { chat, record, items, text, json, diff } = recording()
  const outputs = ['', 'a'].map((shift) => shift + '😀'.repeat(25_000))
  for (const output of outputs) chat.run(output.slice(0, output.length % 2 ? 401 : 400), output)
  await record({ ...completed(), status: 'failed', error: outputs[1] })

  const joined = async (load) => {
    const pages = [await load(0)]
    while (pages.at(-1).next !== undefined) pages.push(await load(pages.at(-1).next))
    expect(pages.length).toBeGreaterThan(2)
    expect(pages.every((page) => page.text.isWellFormed())).toBe(true)
    return pages.map((page) => page.text).join('')
  }
  for (const [at, item] of (await items(1, { category: 'results', order: 'request' })).entries()) {
    expect(item.name.isWellFormed()).toBe(true)
    expect(await joined((offset) => text(item, offset))).toBe(outputs[at])
    expect((await diff({ after: item })).rows.every((line) => line.text.isWellFormed())).toBe(true)
  }
  expect(JSON.parse(await joined((offset) => json(1, offset, 9999))).messages).toEqual(chat.messages)
})
