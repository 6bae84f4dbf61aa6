import { bash } from '@dsh-context-kit/testkit'
import { expect, test } from 'vitest'
import { onEveryHost, sent } from '../support/hosts.ts'

const request = {
  system: 'Summarise.',
  prompt: 'A long story.',
  maxTokens: 50,
  timeoutMs: 60_000,
  purpose: 'compaction',
}

onEveryHost((host) => {
  test("each of the agent's calls is observed with its messages and its outcome", async () => {
    const session = await host.bed.newSession()
    await session.attempt('Work.', [bash('echo done'), { status: 400, message: 'Bad request' }])
    const [first, second, ...others] = (await host.ask('heard', { id: session.id })).calls
    expect(others).toEqual([])
    const { outputTokens } = session.requests[0]
    expect(first).toMatchObject({ turn: 1, step: 1, attempt: 1, model: 'deepseek-v4-flash', contextWindow: 1_000_000 })
    expect(first.outcome).toMatchObject({ status: 'completed', usage: { outputTokens }, calls: [{ name: 'bash' }] })
    expect(second.outcome).toMatchObject({ status: 'failed', error: expect.stringContaining('Bad request') })
    expect(second.messages.filter(({ role, origin }) => role !== 'user' || origin === 'human').slice(-3)).toMatchObject(
      [
        { role: 'user', text: 'Work.' },
        { role: 'assistant', calls: [{ name: 'bash', arguments: expect.stringContaining('echo done') }] },
        { role: 'tool', text: 'done\n', answers: first.outcome.calls[0].callId, isError: false },
      ],
    )
  })

  test('the system prompt is told apart by section, and no field of the request is unknown', async () => {
    const session = await host.bed.newSession()
    await host.ask('plan', { id: session.id, rule: 'Never push.' })
    const { messages } = await session.turn('Work.')
    const [observed] = (await host.ask('heard', { id: session.id })).calls
    expect(observed.system).toContainEqual({ name: 'probe_rule', text: 'Never push.' })
    expect(observed.system.map(({ text }) => text).join('\n\n')).toBe(messages[0].content)
    expect(observed.messages).toHaveLength(messages.length - 1)
    expect(observed.unknown).toEqual({})
  })

  test('a changed prompt is seen, and the part that is still sent first keeps its sections', async () => {
    const session = await host.bed.newSession()
    for (const rule of ['Never push.', 'Always test.']) {
      await host.ask('plan', { id: session.id, rule })
      await session.turn('Work.')
    }
    const [, { system, messages }] = (await host.ask('heard', { id: session.id })).calls
    const later = messages.filter(({ role }) => role === 'system').map(({ text }) => text)
    expect([system.map(({ text }) => text).join('\n\n'), ...later]).toEqual(sent(session.requests.at(-1), 'system'))
    expect(system.map(({ name }) => name)).toContain('probe_rule')
  })

  test('a withheld tool is refused at once, is gone by the step after next, and comes back', async () => {
    const session = await host.bed.newSession()
    const offered = async () => (await session.turn('Work.')).tools.map((tool) => tool.function.name)
    const all = await offered()
    await host.ask('plan', { id: session.id, withhold: ['not_registered', 'probe_echo'] })
    expect(await session.tool('probe_echo', { word: 'a' })).toContain('The user has turned probe_echo off.')
    expect(await offered()).toEqual(all.filter((name) => name !== 'probe_echo'))
    await host.ask('plan', { id: session.id, withhold: [] })
    expect(await session.tool('probe_echo', { word: 'a' })).toContain('a from')
    expect(await offered()).toEqual(all)
  })

  test("a tool's source is known for the kit's own, and not guessed for the host's", async () => {
    expect(await host.ask('toolSource', { toolName: 'probe_echo' })).toEqual({ kind: 'plugin', name: 'probe' })
    expect(await host.ask('toolSource', { toolName: 'bash' })).toBeNull()
  })

  test("a one-off call takes the session's route, and is not one of the agent's", async () => {
    const session = await host.bed.newSession()
    await session.turn('Work.')
    host.bed.model.fallback.summary = ' Short. '
    expect(await host.ask('complete', { id: session.id, ...request })).toMatchObject({
      text: 'Short.',
      model: 'deepseek-v4-flash',
    })
    expect(host.bed.model.requests.findLast(({ kind }) => kind === 'summary').messages).toMatchObject([
      { role: 'system', content: 'Summarise.' },
      { role: 'user', content: 'A long story.' },
    ])
    expect((await host.ask('heard', { id: session.id })).calls).toHaveLength(1)
  })

  test("a one-off call has room to reason, up to what the session's model allows", async () => {
    const session = await host.bed.newSession()
    await session.turn('Work.')
    host.bed.model.fallback.summary = 'Short.'
    const granted = async (maxTokens) => {
      await host.ask('complete', { id: session.id, ...request, maxTokens })
      return host.bed.model.requests.findLast(({ kind }) => kind === 'summary').maxTokens
    }
    expect(await granted(32_000)).toBe(32_000)
    expect(await granted(5_000_000)).toBe(host.shape ? 32_768 : session.requests[0].maxTokens)
  })

  test.each(
    [
      ['is refused', { status: 400, message: 'Bad request' }, 'Bad request'],
      ['is cut short', { text: 'And then', truncated: true }, 'within 50 tokens'],
      ['hangs', { hang: true }, 'within 200 ms', { timeoutMs: 200 }],
    ].map(([title, reply, reason, limits]) => ({ title, reply, reason, limits })),
  )('a one-off call that $title throws', async ({ reply, reason, limits }) => {
    const session = await host.bed.newSession()
    await session.turn('Work.')
    host.bed.model.fallback.summary = reply
    await expect(host.ask('complete', { id: session.id, ...request, ...limits })).rejects.toThrow(reason)
  })
})
