import { bash } from '@dsh-context-kit/testkit'
import { expect, test } from 'vitest'
import { onEveryHost, sent } from '../support/hosts.ts'

onEveryHost((host) => {
  test('a cold session reads as it did when live, with the totals that the model reported', async () => {
    const session = await host.bed.newSession()
    await session.turn('Work.', [bash('echo done'), 'Worked.'])
    const { id, requests } = session
    const sum = (count) => requests.reduce((total, request) => total + count(request), 0)
    const live = { log: await host.ask('log', { id }), usage: await host.ask('usage', { id }) }
    expect(live.log.events).toEqual(await host.ask('events', { id }))
    expect(live.usage).toEqual({
      uncachedInputTokens: sum(({ promptTokens, cachedTokens }) => promptTokens - cachedTokens),
      cacheReadTokens: sum(({ cachedTokens }) => cachedTokens),
      cacheWriteTokens: 0,
      outputTokens: sum(({ outputTokens }) => outputTokens),
    })

    await host.bed.restartWeb()
    expect({ log: await host.ask('log', { id }), usage: await host.ask('usage', { id }) }).toEqual(live)
    expect(await host.ask('list')).toContainEqual(live.log.info)
  })

  test("the bills in a session's log are those that were seen as its calls ended", async () => {
    const session = await host.bed.newSession()
    await session.turn('Work.', [bash('echo done'), 'Worked.'])
    const own = (bills) => bills.filter(({ purpose }) => !purpose).map(({ time: _time, ...bill }) => bill)
    const logged = own(await host.ask('bills', { id: session.id }))
    expect(logged).toMatchObject(session.requests.map(({ outputTokens }) => ({ usage: { outputTokens } })))
    expect(logged).toEqual(own((await host.ask('heard', { id: session.id })).bills))
  })

  test.runIf(host.shape)('each failed attempt is billed by the last count in its stream', async () => {
    const { id } = await host.bed.newSession()
    const count = (outputTokens) => ({
      type: 'chunk',
      time: 1,
      chunk: { type: 'usage', usage: { inputTokens: 9, outputTokens } },
    })
    for (const stream of [[count(1), { type: 'text-chunks', texts: ['a'] }, count(2)], [], [count(3)]])
      host.bed.ctx.get('sessions').get(id).append('assistant/attempt', { turn: 1, step: 1, stream })
    expect((await host.ask('bills', { id })).map(({ usage }) => usage.outputTokens)).toEqual([2, 3])
  })

  test.each(['live', 'cold'])('a fork of a %s session ends at the turn, and takes a prompt', async (state) => {
    const parent = await host.bed.newSession()
    for (const prompt of ['One.', 'Two.']) await parent.turn(prompt)
    const { seq } = (await parent.events()).find(({ type }) => type === 'turn/end')
    if (state === 'cold') await host.bed.restartWeb()

    const child = host.bed.session(await host.ask('fork', { id: parent.id, seq }))
    const prompts = sent(await child.turn('Other.'), 'user').filter((text) => text.length < 10)
    expect(prompts).toEqual(['One.', 'Other.'])
    const { info } = await host.ask('log', { id: child.id })
    expect(info).toMatchObject({ isSubagent: false, cwd: host.bed.workspace })
    expect(info.inheritedEvents).toBeGreaterThan(seq)
  })

  test('a live session is retitled from the title that it has', async () => {
    const session = await host.bed.newSession()
    for (const mark of ['Parser', 'Old ']) await host.ask('retitle', { id: session.id, mark })
    const titles = (await session.events()).filter(({ type }) => type === 'session/title')
    expect(titles.map(({ data }) => data.title)).toEqual(['Parser', 'Old Parser'])
  })

  test("the page's workspaces are listed", async () => {
    await host.bed.newSession()
    expect(await host.ask('workspaces')).toEqual([{ path: host.bed.workspace, title: 'workspace' }])
  })

  test('every seam that the doctor probes answers', async () => {
    const session = await host.bed.newSession()
    await session.turn('Work.')
    const probes = await host.ask('seams', { id: session.id })
    expect(probes.filter(({ status }) => status !== 'invoked-ok')).toMatchObject([{ seam: 'fork', status: 'present' }])
  })
})
