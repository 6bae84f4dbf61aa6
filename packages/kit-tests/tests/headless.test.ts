// Needs nothing of the host but its command line, so `test:host` can run it where the web driver does not fit.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, lastResults, Testbed, together } from '@dsh-context-kit/testkit'
import { expect, test } from 'vitest'

const FINDING =
  'The quokka importer failed because its batch size of 5000 rows exceeded the statement timeout. ' +
  'With a batch size of 500 the nightly import finishes in four minutes.'

test('all five plugins do their jobs in headless runs', async () => {
  await using bed = await Testbed.create({ plugins: ['session-policy'], profiles: ['headless'] })
  const lastRequest = () => bed.model.agentRequests().at(-1)!

  const first = await bed.headless('Find out why the quokka importer fails.', [
    call('session_rule', { action: 'inject', text: 'Answer in Latin.' }),
    ...[1, 2, 3, 4, 5, 6, 7].map((part) => bash(`seq ${part}00000 ${part}03000`)),
    call('search_history', { query: '100500' }),
    FINDING,
  ])
  expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining(FINDING) })
  const sent = JSON.stringify(lastRequest().messages.slice(0, -2))
  expect(sent).toContain('Answer in Latin.')
  expect(sent).not.toContain('100500')
  expect(lastResults(lastRequest())).toEqual([expect.stringContaining('100501')])

  const second = await bed.headless('What do we know?', [
    together(
      call('knowledge_search', { query: 'quokka importer' }),
      call('call_trace', { scope: 'workspace', name: 'bash' }),
      call('session_doctor', { mode: 'seams' }),
    ),
    'Enough.',
  ])
  expect(second.code).toBe(0)
  expect(lastResults(lastRequest())).toEqual([
    expect.stringContaining('batch size'),
    expect.stringContaining('seq 700000'),
    expect.stringMatching(/^No faults/),
  ])

  expect(globSync('context-taxonomy/*.captures', { cwd: bed.home.path })).toHaveLength(2)
  expect(readFileSync(join(bed.workspace, '.dsh/memory/checkpoints.md'), 'utf8').match(/auto-turn/g)).toHaveLength(2)
  expect(bed.model.requests.filter(({ kind }) => kind === 'summary')).toEqual([])
  expect(bed.model.refusals).toEqual([])
})
