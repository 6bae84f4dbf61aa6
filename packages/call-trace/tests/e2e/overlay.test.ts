import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { bash, call, lastResults, packPlugin, Process, Testbed } from '@dsh-context-kit/testkit'
import { expect, test } from 'vitest'
import { endedCalls, listed, traceFolder } from './helpers.ts'

test('it loads from a --patch overlay by file URL, with nothing installed', async () => {
  await using bare = await Testbed.create({ profiles: ['headless'] })
  const unpacked = join(bare.root, 'unpacked')
  mkdirSync(unpacked)
  await new Process(['tar', '-xzf', await packPlugin('call-trace'), '-C', unpacked]).succeeded()
  const overlay = join(bare.root, 'trace.yml')
  writeFileSync(
    overlay,
    `- insert:\n    - id: call-trace-recorder\n      name: ${pathToFileURL(join(unpacked, 'package/lib/index.js')).href}\n`,
  )
  await bare.headless('Look.', [bash('echo overlay'), call('call_trace'), 'Done.'], { args: ['--patch', overlay] })
  expect(listed(lastResults(bare.model.agentRequests().at(-1))[0])).toMatchObject([{ name: 'bash', status: 'ok' }])
  expect(endedCalls(traceFolder(bare))).toHaveLength(2)

  await bare.startWeb({ args: ['--patch', overlay] })
  expect((await (await bare.newSession()).command('/trace workspace')).text).toContain('bash: echo overlay')
})
