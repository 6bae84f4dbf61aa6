import { mkdir, readdir, stat, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { bash, call, lastResults, Testbed } from '@dsh-context-kit/testkit'
import type { ModelRequest } from '@dsh-context-kit/testkit'
import { TextGenerator } from '@dsh-context-kit/testkit/generated-text'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { delegate, memoryFile, systemText } from '../support/session.ts'

let bed: Testbed
beforeAll(async () => {
  bed = await Testbed.create({ plugins: ['session-policy'], profiles: ['web', 'headless'] })
})
afterAll(() => bed.dispose())

const CALLED = [
  'session list',
  'persistence list',
  'persistence read',
  'session query',
  'prompt sections',
  'sandbox policy',
]

async function folder(name: string): Promise<string> {
  await mkdir(join(bed.root, name))
  return join(bed.root, name)
}

/** The lines that `stats` should print for what the scripted model reported. */
function reported(requests: ModelRequest[]): string {
  const sum = (key: 'promptTokens' | 'cachedTokens' | 'outputTokens') =>
    requests.reduce((total, request) => total + request[key], 0)
  const [input, cached, output] = [sum('promptTokens'), sum('cachedTokens'), sum('outputTokens')]
  return [
    `Uncached input: ${input - cached}`,
    `Cache read: ${cached}`,
    'Cache write: 0',
    `Total input: ${input}`,
    `Output: ${output}`,
    `Total: ${input + output}`,
    `Cache hit rate: ${((100 * cached) / input).toFixed(1)}%`,
  ].join('\n')
}

test('capabilities.md is written when a session starts, and not again while nothing changes', async () => {
  await bed.newSession()
  await expect.poll(() => memoryFile(bed.workspace, 'capabilities')).toContain('| persistence read | invoked-ok |')
  const path = join(bed.workspace, '.dsh/memory/capabilities.md')
  const written = await stat(path)

  const session = await bed.newSession()
  await session.turn('Hello.')
  expect((await session.command('/doctor')).text).toContain(`Saved in ${path}`)
  expect(await stat(path)).toMatchObject({ ino: written.ino, mtimeMs: written.mtimeMs })
})

test('seams calls each seam without making a session, and says when each plugin last worked', async () => {
  const session = await bed.newSession()
  await session.turn('Hello.')
  await session.command('/checkpoint here')
  const sessions = async () => (await bed.web.rpc<{ items: unknown[] }>('session.list', {})).items.length
  const before = await sessions()

  const report = await session.tool('session_doctor', { mode: 'seams' })
  expect(report).toMatch(/^No faults\. DSH \d+\.\d+\.\S+ \(the kit has (not )?been tested on it\)/)
  for (const seam of CALLED) expect(report).toContain(`- ${seam}: invoked-ok`)
  expect(report).toContain('- fork: present')
  expect(report).toMatch(/- agent-rewind\n {2}last work: 20\S+Z saved a checkpoint\n {2}last error: none/)
  expect(await sessions()).toBe(before)
})

test('stats equal what the model reported, for this session, a subagent, a fork and a cold one', async () => {
  const session = await bed.newSession()
  expect((await session.command('/doctor stats')).text).toContain('no input yet')
  await session.turn('Count.', [bash('seq 500'), 'Counted.'])
  const { sessionId: childId } = await delegate(bed, session, 'Count more.', [bash('seq 9'), 'Counted more.'])
  expect(await session.tool('session_doctor', { mode: 'stats' })).toContain(reported(session.requests.slice(0, -1)))
  const fork = await session.fork()
  await fork.turn('Go on.')

  const asker = await bed.newSession()
  await asker.turn('Hello.')
  const check = async () => {
    const stats = (sessionId: string) => asker.tool('session_doctor', { mode: 'stats', sessionId })
    expect(await stats(session.id)).toContain(reported(session.requests))
    expect(await stats(childId)).toContain(reported(bed.model.agentRequests(childId)))
    const forked = await stats(fork.id)
    expect(forked).toContain(`included:\n${reported([...session.requests, ...fork.requests])}`)
    expect(forked).toContain(`Since it was forked:\n${reported(fork.requests)}`)
  }
  await check()
  await bed.restartWeb()
  await check()
  expect((await asker.command(`/doctor Stats ${session.id}`)).text).toContain(reported(session.requests))
  expect(await asker.tool('session_doctor', { mode: 'stats', sessionId: 'nobody' })).toContain(
    'Could not read session nobody',
  )
  expect(await asker.command('/doctor pulse')).toEqual({
    kind: 'error',
    text: expect.stringContaining('"seams"|"stats"'),
  })
})

test('stats count an emergency summary, and a fork does not count it as its own', async () => {
  const text = new TextGenerator(1)
  const files = Object.fromEntries([8000, 8000, 8000, 40_000].map((size, index) => [`${index}.txt`, text.prose(size)]))
  await using small = await Testbed.create({ plugins: ['session-policy'], contextWindow: 30_000, files })
  const session = await small.newSession()
  await session.turn('Read them.', [...Object.keys(files).map((name) => bash(`cat ${name}`)), 'Done.'])
  const summaries = small.model.requests.filter(({ kind }) => kind === 'summary')
  expect(summaries).toHaveLength(1)
  expect((await session.command('/doctor stats')).text).toContain(reported([...session.requests, ...summaries]))

  const fork = await session.fork()
  await fork.turn('Go on.')
  const own = small.model.requests.filter(({ kind, sessionId }) => sessionId === fork.id && kind !== 'title')
  expect((await fork.command('/doctor stats')).text).toContain(`Since it was forked:\n${reported(own)}`)
})

test('the tools and standing prompt text cost under 600 tokens', async () => {
  const request = await (await bed.newSession()).turn('Hello.')
  const ours = request.tools.filter(({ function: { name } }) =>
    /^(session_(rule|doctor)|agent_(checkpoint|rewind))/.test(name),
  )
  expect(ours).toHaveLength(5)
  expect(JSON.stringify(ours).length / 4).toBeLessThan(600)
  expect(systemText(request)).not.toMatch(/session_rule|Hard rules/)
})

test('when the folder cannot be written, turns complete and the doctor names the plugins', async () => {
  const cwd = await folder('blocked')
  await writeFile(join(cwd, '.dsh'), 'a file where the folder should be')
  const session = await bed.newSession({ cwd })
  await session.turn('One.')
  await session.turn('Two.')
  expect(await session.command('/checkpoint here')).toEqual({ kind: 'error', text: expect.stringContaining(cwd) })

  const report = await session.tool('session_doctor', { mode: 'seams' })
  expect(report).toMatch(/^Faults in: session-policy\./)
  expect(report).toContain(`session-policy: failing. ${join(cwd, '.dsh')} is not a folder. Move it away.`)
  expect(report).toMatch(/- agent-rewind\n.*\n {2}last error: \S+ could not save a checkpoint: ENOTDIR/)
  expect(bed.web.process.stderr.match(/could not record an automatic checkpoint/g)).toHaveLength(1)
})

test('nothing is written through a link that leaves the workspace', async () => {
  const [cwd, outside] = [await folder('linked'), await folder('outside')]
  await symlink(outside, join(cwd, '.dsh'))
  const session = await bed.newSession({ cwd })
  await session.turn('One.')
  expect((await session.command('/checkpoint here')).text).toContain('leads out of')
  expect((await session.command('/doctor')).text).toMatch(/Not saved: .*leads out of/)
  expect(await readdir(outside)).toEqual([])
})

test('a headless run has every seam, and leaves both files behind', async () => {
  const cwd = await folder('headless')
  const run = await bed.headless(
    'Check.',
    [call('session_doctor', { mode: 'seams' }), (request) => lastResults(request)[0]!],
    { cwd },
  )
  for (const seam of CALLED) expect(run.stdout).toContain(`- ${seam}: invoked-ok`)
  expect(run).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('- fork: present') })
  expect(await memoryFile(cwd, 'capabilities')).toContain('| fork | present |')
  expect(await memoryFile(cwd, 'checkpoints')).toMatch(/auto-turn \| session=\S+ \| turn=1\n$/)
})

test('a read-only session writes nothing in its workspace', async () => {
  const cwd = await folder('read-only')
  const run = await bed.headless('Look.', ['Seen.'], { cwd, env: { DSH_PERMISSION_MODE: 'read-only' } })
  expect(run).toMatchObject({ code: 0, stdout: 'Seen.\n', stderr: expect.stringContaining('read-only file policy') })
  expect(await readdir(cwd)).toEqual([])
})

test('both automatic writes can be turned off', async () => {
  await bed.web.stop()
  await bed.patch([
    { id: 'session-policy', config: { writeCapabilitiesOnStart: false } },
    { id: 'agent-rewind', config: { autoCheckpoints: false } },
  ])
  const cwd = await folder('quiet')
  expect(await bed.headless('Greet.', ['Hello.'], { cwd })).toMatchObject({ code: 0 })
  expect(await readdir(cwd)).toEqual([])
})
