import { bash, lastResults } from '@dsh-context-kit/testkit'
import { expect, test } from 'vitest'
import { assertMigratable } from '../stand-in/migration.ts'
import { onEveryHost, sent } from '../support/hosts.ts'

const OVERFLOW = { status: 400, message: "This model's maximum context length is 1000 tokens." }
const runtimeContexts = (request) => sent(request, 'user').filter((text) => text.startsWith('Current runtime context'))

onEveryHost((host) => {
  async function sessionWithHistory() {
    const session = await host.bed.newSession()
    await session.turn('First task.', [bash('echo old-output'), 'First answer.'])
    return session
  }

  function expectCut(request) {
    expect(request.messages.slice(0, 2)).toMatchObject([
      { role: 'system', content: expect.stringContaining('You are') },
      { content: 'The checkpoint.' },
    ])
    expect(JSON.stringify(request.messages)).not.toContain('old-output')
    expect(runtimeContexts(request)).toHaveLength(1)
  }

  test('the window is the prompt, the tools and the conversation, each once', async () => {
    const session = await host.bed.newSession()
    await host.ask('plan', { id: session.id, rule: 'A second section.' })
    const request = await session.turn('First task.', [bash('echo old-output'), 'First answer.'])
    const view = await host.ask('window', { id: session.id })
    expect(view.system).toBe(request.messages[0].content)
    expect(view.tools.map(({ name }) => name)).toEqual(request.tools.map((tool) => tool.function.name))
    const messages = (await host.ask('events', { id: session.id })).filter((event) => 'id' in event)
    expect(view.seqs).toEqual(messages.map(({ seq }) => seq))
    expect(view.contextWindow).toBe(1_000_000)
    expect(view.hostTokens).toBeGreaterThan(0)
  })

  test('a cut before a step is priced as the host prices, keeps the runtime context and survives a restart', async () => {
    const session = await sessionWithHistory()
    const { seqs } = await host.ask('window', { id: session.id })
    const prices = (await host.ask('prices', { id: session.id })).filter(({ seq }) => seqs.includes(seq))
    await host.ask('plan', { id: session.id, cutAtStep1: {} })
    expectCut(await session.turn('Second task.'))
    expect((await host.ask('heard', { id: session.id })).incoming).toEqual(['First task.', 'Second task.'])

    const summary = (await session.events()).find(({ type }) => type === 'compaction/summary')
    const price = prices.reduce((total, node) => total + (node.heuristicTokens ?? node.tokens), 0)
    expect(summary.data).toMatchObject({ shadowedSeqs: seqs, shadowedTokenCount: price })
    await host.bed.restartWeb()
    expectCut(await session.turn('Third task.'))
    const checkpoints = (await host.ask('events', { id: session.id })).filter(({ origin }) => origin === 'checkpoint')
    expect(checkpoints).toMatchObject([{ text: 'The checkpoint.' }])
  })

  test('a result that stays can be shortened inside a turn', async () => {
    const session = await sessionWithHistory()
    await host.ask('plan', { id: session.id, cutAtStep2: { keep: 2, shorten: { fromEnd: 1, text: 'Short.' } } })
    expect(lastResults(await session.turn('Second task.', [bash('echo long-output'), 'Done.']))).toEqual(['Short.'])
    const results = (await host.ask('events', { id: session.id })).filter(({ type }) => type === 'tool-result')
    const [, original, copy] = results
    expect(copy).toMatchObject({ text: 'Short.', replaces: original.seq, callId: original.callId })
  })

  test('a request that was too long is cut and sent again, with what a plugin supplies', async () => {
    const session = await sessionWithHistory()
    await host.ask('plan', { id: session.id, cutOnOverflow: { keep: 1 } })
    const refuse = async () => (await host.ask('plan', { id: session.id, supply: 'The notes.' })) ?? OVERFLOW
    const retried = await session.turn('Second task.', [refuse, 'Done.'])
    expectCut(retried)
    expect(sent(retried, 'user')).toEqual(expect.arrayContaining(['Second task.', 'The notes.']))
  })

  test("a command cuts between turns, in place of the host's own", async () => {
    const session = await sessionWithHistory()
    expect(await session.command('/compact')).toMatchObject({ kind: 'success', text: 'Cut by the probe.' })
    expectCut(await session.turn('Second task.'))
  })

  test.each([
    ['has a gap', { skip: 1 }, 'The conversation changed'],
    ['shortens a result outside a turn', { keep: 3, shorten: { fromEnd: 2, text: 'Short.' } }, 'only inside a turn'],
  ])('a cut that %s is refused before anything is written', async (_title, cut, reason) => {
    const session = await sessionWithHistory()
    const reply = await session.command(`/compact ${JSON.stringify(cut)}`)
    expect(reply).toMatchObject({ kind: 'error', text: expect.stringContaining(reason) })
    expect((await session.events()).filter(({ type }) => type.startsWith('compaction/'))).toEqual([])
  })

  test('a fault in a cut is reported, and the turn goes on', async () => {
    const session = await sessionWithHistory()
    await host.ask('plan', { id: session.id, cutAtStep1: { skip: 1 } })
    expect(sent(await session.turn('Second task.'), 'tool')).toEqual(['old-output\n'])
    expect(await host.ask('faults')).toEqual([expect.stringContaining('The conversation changed')])
  })

  test('supplied text is appended once, and read back under the name of its plugin', async () => {
    const session = await sessionWithHistory()
    const before = session.requests.at(-1).messages
    await host.ask('plan', { id: session.id, supply: 'Notes with {{braces}}.' })
    const { messages } = await session.turn('Second task.', [bash('true'), 'Done.'])
    expect(messages.slice(0, before.length)).toEqual(before)
    expect(messages.filter(({ content }) => content === 'Notes with {{braces}}.')).toHaveLength(1)
    const supplied = (await host.ask('events', { id: session.id })).filter(({ producer }) => producer === 'probe')
    expect(supplied).toMatchObject([{ origin: 'context', text: 'Notes with {{braces}}.' }])
  })

  test('a cut may span a change of prompt and of tools, and loses neither', async () => {
    const session = await sessionWithHistory()
    await host.ask('plan', { id: session.id, rule: 'Never push.' })
    await host.ask('addTool', { toolName: 'probe_late' })
    await session.turn('Second task.')
    const view = await host.ask('window', { id: session.id })
    const messages = (await host.ask('events', { id: session.id })).filter((event) => 'id' in event)
    expect(view.seqs).toEqual(messages.map(({ seq }) => seq))
    expect(view.system).toContain('Never push.')

    await host.ask('plan', { id: session.id, cutAtStep1: {} })
    const request = await session.turn('Third task.')
    expect(sent(request, 'system')).toEqual([expect.stringContaining('Never push.')])
    expect(sent(request, 'user')).not.toContain('Second task.')
    expect(request.tools.map((tool) => tool.function.name)).toContain('probe_late')
  })

  test.skipIf(host.shape)('newer hosts can migrate a log that holds every kind of write', async () => {
    const session = await sessionWithHistory()
    const cutAtStep2 = { keep: 2, shorten: { fromEnd: 1, text: 'Short.' } }
    await host.ask('plan', { id: session.id, cutAtStep2, cutOnOverflow: { keep: 1 }, supply: 'The notes.' })
    await session.turn('Second task.', [bash('echo long-output'), OVERFLOW, 'Done.'])
    await session.command('/compact')
    const events = await session.events()
    const written = events.map(({ type }) => type).filter((type) => /^compaction\/(summary|prune)/.test(type))
    expect(written).toEqual(['summary', 'prune', 'summary', 'summary'].map((type) => `compaction/${type}`))
    assertMigratable(events)
  })

  test.runIf(host.shape?.format === 4)(
    'nothing is written to a log of an unknown format, and the fault says so',
    async () => {
      host.bed.format = 5
      const session = await sessionWithHistory().finally(() => (host.bed.format = host.shape.format))
      await host.ask('plan', { id: session.id, cutAtStep1: {}, supply: 'The notes.' })
      const request = await session.turn('Second task.')
      expect(sent(request, 'user').filter((text) => /checkpoint|notes/.test(text))).toEqual([])
      expect(await host.ask('faults')).toEqual(Array(2).fill(expect.stringContaining('session format 5')))
    },
  )
})
