// `test:host` runs this file on hosts whose web profile it cannot drive, so no test here may start one.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { bash, call, lastResults, Testbed } from '@dsh-context-kit/testkit'
import { commonSecrets } from '@dsh-context-kit/testkit/secrets'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { endedCalls, listed, overlappingSubagents } from './helpers.ts'

let bed: Testbed

beforeAll(async () => {
  bed = await Testbed.create({ plugins: ['call-trace'], profiles: ['headless'] })
})
afterAll(() => bed.dispose())

const configure = (config) => bed.patch([{ id: 'call-trace-recorder', config }])
const lastReply = () => lastResults(bed.model.agentRequests().at(-1))[0]

/** An OTLP/HTTP receiver on loopback. */
async function collector({ answers = true } = {}) {
  const spans = []
  const requests = []
  const server = createServer((request, response) => {
    requests.push(request)
    void json(request).then(({ resourceSpans }) => {
      for (const span of resourceSpans.flatMap(({ scopeSpans }) => scopeSpans).flatMap((scope) => scope.spans)) {
        const attributes = Object.fromEntries(span.attributes.map(({ key, value }) => [key, Object.values(value)[0]]))
        spans.push({ ...span, attributes })
      }
      if (answers) response.end('{}')
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const stop = () => server.close().closeAllConnections()
  onTestFinished(stop)
  return { endpoint: `http://127.0.0.1:${server.address().port}`, spans, requests, stop }
}

test('headless runs record, and a later run finds their calls in its workspace', async () => {
  expect(await bed.headless('First.', [bash('echo first'), 'Done.'])).toMatchObject({ code: 0, stderr: '' })
  await bed.headless('Second.', [call('call_trace', { scope: 'workspace' }), 'Done.'])
  expect(listed(lastReply())).toMatchObject([{ name: 'bash', status: 'ok', summary: expect.stringContaining('first') }])
})

test('a write that the sandbox refuses is denied', async () => {
  const steps = [call('write', { file_path: 'new.txt', content: 'x' }), call('call_trace'), 'Done.']
  await bed.headless('Write.', steps, { env: { DSH_PERMISSION_MODE: 'read-only' } })
  expect(listed(lastReply())).toMatchObject([{ name: 'write', status: 'denied' }])
})

test('spans reach a collector with their parents and without content', async () => {
  const { endpoint, spans, requests } = await collector()
  await configure({ outDir: 'exported', otlp: { endpoint, headers: { 'x-team': 'shop' } } })
  const { code } = await bed.headless('Delegate.', [
    overlappingSubagents(bed, 'otlp'),
    bash('echo marmalade; exit 2'),
    'Done.',
  ])
  expect(code).toBe(0)
  expect(requests[0]).toMatchObject({ url: '/v1/traces', headers: { 'x-team': 'shop' } })
  const calls = endedCalls(join(bed.home.path, 'exported'))
  expect(calls).toHaveLength(7)
  expect(spans).toHaveLength(7)
  for (const { id, parentId, name, callId, sessionId, durationMs } of calls) {
    const span = spans.find(({ spanId }) => spanId === id)
    expect(span).toMatchObject({
      name: `execute_tool ${name}`,
      kind: 1,
      attributes: {
        'gen_ai.operation.name': 'execute_tool',
        'gen_ai.tool.name': name,
        'gen_ai.tool.call.id': callId,
        'gen_ai.conversation.id': sessionId,
      },
    })
    expect(span.parentSpanId).toBe(parentId)
    expect(span.traceId).toBe(spans.find(({ spanId }) => spanId === (parentId ?? id)).traceId)
    expect(Number(BigInt(span.endTimeUnixNano) - BigInt(span.startTimeUnixNano)) / 1e6).toBeCloseTo(durationMs, 0)
  }
  expect(spans.filter(({ parentSpanId }) => parentSpanId)).toHaveLength(4)
  expect(spans.filter(({ status }) => status.code === 2)).toMatchObject([{ attributes: { 'error.type': 'error' } }])
  expect(JSON.stringify(spans)).not.toContain('marmalade')
})

test('content is exported when asked for, redacted', async () => {
  const { endpoint, spans } = await collector()
  const { secrets, text } = commonSecrets()
  await configure({ otlp: { endpoint, includeContent: true } })
  await bed.headless('Echo.', [bash(`echo 'marmalade ${text}'`), 'Done.'])
  expect(spans[0].attributes).toMatchObject({
    'gen_ai.tool.call.arguments': expect.stringContaining('marmalade'),
    'gen_ai.tool.call.result': expect.stringContaining('marmalade'),
  })
  for (const { value } of secrets) expect(JSON.stringify(spans)).not.toContain(value)
})

test('a collector that never answers holds up no call, and one that is gone is reported', async () => {
  const { endpoint, spans, stop } = await collector({ answers: false })
  await configure({ otlp: { endpoint, timeoutMs: 60_000 } })
  const onceStuck = async () => {
    await expect.poll(() => spans).toHaveLength(1)
    return bash('echo second')
  }
  const run = await bed.headless('Twice.', [bash('echo first'), onceStuck, 'Done.'])
  // It exits by cutting the collector off, not by waiting out the minute.
  expect(run).toMatchObject({ code: 0, stderr: expect.stringContaining('The operation was aborted') })
  expect(lastReply()).toContain('second')

  stop()
  await configure({ otlp: { endpoint, timeoutMs: 100 } })
  const { code, stderr } = await bed.headless('Once.', [bash('echo alone'), 'Done.'])
  expect(code).toBe(0)
  expect(stderr).toMatch(/^call-trace: Exporting spans: http:.* did not take a batch/)
})

test('a wrong setting is refused with its key and value', async () => {
  await configure({ extraRedactPatterns: ['(acme'] })
  const { code, stderr } = await bed.headless('Never.')
  expect(code).not.toBe(0)
  expect(stderr).toMatch(/extraRedactPatterns\.0: .*\(acme/)
})
