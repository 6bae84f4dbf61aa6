// The row agent-rewind and the doctor's seams on a stand-in for DSH 0.1.5 and later. It follows
// session-query/src/observation.ts, session-persistence/src/index.ts and api/session-controller/src/commands.ts upstream.
import { mkdtemp, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { collectHealth } from '@dsh-context-kit/dsh-adapter/server/health'
import { probeSeams } from '@dsh-context-kit/dsh-adapter/server/probes'
import type { HostAgent } from '@dsh-context-kit/dsh-adapter/server/session'
import { readUsage } from '@dsh-context-kit/dsh-adapter/server/usage'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { rewindConfigSchema } from '../src/config.ts'
import { apply } from '../src/rewind.ts'
import { memoryFile } from './support/session.ts'

type Listener = (...args: unknown[]) => unknown
type Tool = { name: string; execute(args: object, caller: object): Promise<unknown> }

const tokenUsage = { uncachedInputTokens: 1, outputTokens: 2, cacheReadTokens: 3, cacheWriteTokens: 4 }

async function standIn(version: number) {
  const cwd = await realpath(await mkdtemp(join(tmpdir(), 'newer-host-')))
  onTestFinished(() => rm(cwd, { recursive: true }))
  const header = { version, id: 's', createdAt: 0, cwd, isSeeded: false }
  const events: { type: string; seq: number; time: number; data: object }[] = []
  const session = { id: 's', header, inheritedEventCount: 0 }
  const tools = new Map<string, Tool>()
  const listeners: [string, Listener][] = []
  const state = { leases: 0, forkedAt: [] as number[] }
  const lease = <T>(held: T): T => (state.leases++, held)
  const release = () => state.leases--
  const services: Record<string, unknown> = {
    tools: { register: (tool: Tool) => tools.set(tool.name, tool) },
    sessions: { get: () => undefined, list: () => [session] },
    sessionQuery: {
      listSessions: async () => [{ header }],
      observeSession: async () =>
        lease({
          header,
          events,
          inheritedEventCount: 0,
          projections: { values: { tokenUsage } },
          [Symbol.dispose]: release,
        }),
    },
    sessionPersistence: {
      list: async () => [{ header, revision: '1' }],
      open: async (_id: string, access: string) => {
        if (access !== 'read') throw new Error('The session is already owned.')
        return lease({ read: async () => ({ events }), close: release })
      },
    },
    sessionController: {
      fork: async ({ atSeq }: { atSeq: number }) => (state.forkedAt.push(atSeq), { sessionId: 'child' }),
    },
  }
  const emit = (name: string, ...args: unknown[]) =>
    listeners.filter(([event]) => event === name).map(([, listener]) => listener(...args))
  const ctx = {
    get: (name: string) => services[name],
    on: (name: string, listener: Listener) => listeners.push([name, listener]),
    emit,
    effect: vi.fn(),
    inject: vi.fn(),
  } as unknown as HostContext
  const agent = { id: 's', session, ctx } as unknown as HostAgent
  apply(ctx, rewindConfigSchema.parse({}))
  return {
    cwd,
    ctx,
    agent,
    events,
    services,
    state,
    tool: (name: string, args: object) => tools.get(name)!.execute(args, { agent }),
    async endTurn(turn: number) {
      events.push({
        type: 'turn/end',
        seq: turn * 10,
        time: turn * 1000,
        data: { turn, reason: { kind: 'completed' } },
      })
      emit('session/event', session, events.at(-1))
      await Promise.all(emit('session/flush', session))
    },
  }
}

describe.each([3, 4])('on session format %i', (version) => {
  test("a checkpoint still names its turn after a migration gives its seq to another turn's end", async () => {
    const host = await standIn(version)
    for (const turn of [1, 2]) await host.endTurn(turn)
    await host.tool('agent_checkpoint', { label: 'two' })
    for (const turn of [3, 4]) await host.endTurn(turn)
    expect(await memoryFile(host.cwd, 'checkpoints')).toMatch(/two \| session=s \| seq=20\n.*turn=3\n.*turn=4\n$/)

    for (const event of host.events) event.seq /= 2
    expect(await host.tool('agent_rewind', { label: 'two' })).toMatchObject({ sessionId: 'child', turn: 2 })
    expect(host.state).toEqual({ forkedAt: [10], leases: 0 })
  })

  test('usage and the probes go through observations and handles, and release them', async () => {
    const { ctx, agent, state } = await standIn(version)
    expect((await readUsage(ctx, 's')).totals).toEqual(tokenUsage)
    expect(Object.fromEntries((await probeSeams(ctx, agent)).map(({ seam, status }) => [seam, status]))).toEqual({
      'session list': 'invoked-ok',
      'persistence list': 'invoked-ok',
      'persistence read': 'invoked-ok',
      'session query': 'invoked-ok',
      'prompt sections': 'absent',
      'sandbox policy': 'absent',
      fork: 'present',
    })
    expect(state.leases).toBe(0)
  })

  test("without the web profile's fork, a rewind is refused and no log is written by hand", async () => {
    const host = await standIn(version)
    delete host.services.sessionController
    await host.endTurn(1)
    await expect(host.tool('agent_rewind', { label: 'auto-turn' })).rejects.toThrow('Rewind from the web profile')
  })

  test('a workspace that cannot be written shows in the diagnostics', async () => {
    const host = await standIn(version)
    await writeFile(join(host.cwd, '.dsh'), '')
    await host.endTurn(1)
    expect(collectHealth(host.ctx)[0]?.lastError?.message).toMatch(/could not record an automatic checkpoint: ENOTDIR/)
  })
})
