import { linkSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Testbed } from '@dsh-context-kit/testkit'
import { TextGenerator } from '@dsh-context-kit/testkit/generated-text'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { segmentName } from '../../src/store/segments.ts'
import { TraceWriter } from '../../src/store/writer.ts'
import { bytesIn, LIMITS, sampleCall } from '../sample.ts'
import { listed } from './helpers.ts'

const load = { insert: [{ id: 'load', name: new URL('load.mjs', import.meta.url).href }] }
let bed: Testbed

beforeAll(async () => {
  bed = await Testbed.create({ plugins: ['call-trace'], env: { NODE_OPTIONS: '--max-old-space-size=512' } })
})
afterAll(() => bed.dispose())

async function sessionWith(config) {
  await bed.home.stopAll()
  await bed.patch([load, { id: 'call-trace-recorder', config }])
  await bed.startWeb()
  return bed.newSession()
}

test('20,000 calls with 5 KB results stay within a 10 MB quota, and the server goes on answering', async () => {
  const outDir = join(bed.root, 'quota')
  const session = await sessionWith({ outDir, maxTotalBytes: 10e6, maxSummaryLength: 6000 })
  await session.command('/load {"count":1,"text":"first"}')
  let done = false
  const text = new TextGenerator(1).code(5000)
  const loading = session.command(`/load ${JSON.stringify({ count: 20_000, text })}`).finally(() => (done = true))
  const sizes = []
  for (; !done; sizes.push(bytesIn(outDir))) await Promise.all([session.tail(), sleep(50)])

  expect(JSON.parse((await loading).text)).toHaveLength(20_000)
  expect(sizes.length).toBeGreaterThan(10)
  expect(Math.max(...sizes)).toBeGreaterThan(8e6)
  expect(Math.max(...sizes)).toBeLessThanOrEqual(10e6)
  expect(listed(await session.tool('call_trace', { limit: 1 }))).toMatchObject([
    { args: { command: 'pnpm test 19999' } },
  ])
})

test('with 500 MB of earlier calls and a 512 MB heap, it starts, lists the last ten and searches them all', async () => {
  const outDir = join(bed.root, 'large')
  const owner = { agentIds: ['earlier'], cwd: bed.workspace }
  const writer = new TraceWriter(outDir, LIMITS, (error) => expect.fail(String(error)))
  const summary = new TextGenerator(1).code(8000)
  for (let step = 0; step < 580; step++) {
    const ended = sampleCall({ summary, step })
    writer.write(owner, { ...ended, status: 'running', summary: '' })
    writer.write(owner, ended)
  }
  await writer.close()
  const segment = readdirSync(outDir).find((name) => name.endsWith('.jsonl'))
  // Links fill the store without filling the disk.
  for (let age = 2; bytesIn(outDir) < 500e6; age++)
    linkSync(
      join(outDir, segment),
      join(outDir, segmentName(Date.now() - age * 3_600_000, owner.cwd, owner.agentIds, 0)),
    )

  const session = await sessionWith({ outDir, maxTotalBytes: 1e9 })
  const last = listed(await session.tool('call_trace', { scope: 'workspace', limit: 10 }))
  expect(last.map(({ step }) => step)).toEqual([570, 571, 572, 573, 574, 575, 576, 577, 578, 579])
  const search = { scope: 'workspace', name: 'bash', query: 'marmalade' }
  expect(await session.tool('call_trace', search)).toBe('No recorded call matches.')
  expect(bytesIn(outDir)).toBeGreaterThan(500e6)
})
