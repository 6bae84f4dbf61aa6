import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { call, lastResults, ScriptedModel } from '../src/index.ts'

let model
beforeEach(async () => void (model = await ScriptedModel.start({ contextWindow: 100 })))
afterEach(() => model.stop())

const user = (content) => ({ role: 'user', content })
const calling = {
  role: 'assistant',
  content: '',
  tool_calls: [{ id: 'c1', function: { name: 'bash', arguments: '{}' } }],
}
const result = { role: 'tool', tool_call_id: 'c1', content: 'ok' }

function send(messages, tools = []) {
  return fetch(`${model.url}/chat/completions`, {
    method: 'POST',
    body: JSON.stringify({ model: 'm', messages, tools }),
  })
}

test.each([
  ['a call without its result', [calling], 'No result follows c1'],
  ['a result without its call', [result], 'answers no pending tool call'],
  ['a message between the two', [calling, user('hi'), result], 'comes before the result of c1'],
  ['half an emoji', [user('😀'.slice(0, 1))], 'lone surrogate'],
  ['an overfull window', [user('x'.repeat(404))], 'maximum context length is 100'],
])('answers HTTP 400 to %s', async (_, messages, reason) => {
  expect((await send(messages)).status).toBe(400)
  expect(model.refusals).toEqual([expect.stringContaining(reason)])
})

test('reports the longest run of whole messages seen before as cached, tools first', async () => {
  const [first, second] = [user('a'.repeat(40)), user('b'.repeat(80))]
  await send([first, second])
  const extended = await send([first, second, calling, result])
  await send([first, user('edited')])
  await send([first, second], [{ function: { name: 'new' } }])

  expect(model.requests.map(({ cachedTokens }) => cachedTokens)).toEqual([0, 31, 11, 0])
  expect(await extended.text()).toContain('"prompt_cache_hit_tokens":31')
})

describe('in the Messages protocol', () => {
  const HEADERS = { 'x-api-key': 'scripted', 'anthropic-version': '2023-06-01' }
  const text = (words) => ({ type: 'text', text: words })
  const marked = (words) => ({ ...text(words), cache_control: { type: 'ephemeral' } })
  const assistant = (...content) => ({ role: 'assistant', content })
  const use = { type: 'tool_use', id: 'c1', name: 'bash', input: {} }
  const used = { type: 'tool_result', tool_use_id: 'c1', content: [text('ok')] }
  const addition = { role: 'system', content: [{ type: 'tool_addition', tool: { name: 'new' } }] }

  const post = (body, headers = {}) =>
    fetch(`${model.url}/anthropic/v1/messages`, {
      method: 'POST',
      headers: { ...HEADERS, ...headers },
      body: JSON.stringify({ model: 'm', max_tokens: 100, stream: true, messages: [user('hi')], ...body }),
    })

  async function eventsOf(response: Response) {
    const frames = [...(await response.text()).matchAll(/^event: (.*)\ndata: (.*)\n\n/gm)]
    return frames.map(([, name, data]) => ({ ...JSON.parse(data), name }))
  }

  test.each([
    ['no key', {}, { 'x-api-key': '' }, 'no API key'],
    ['no version', {}, { 'anthropic-version': '' }, 'anthropic-version'],
    ['no max_tokens', { max_tokens: undefined }, {}, 'max_tokens'],
    ['an empty message', { messages: [user([])] }, {}, 'is empty'],
    ['empty text', { messages: [user([text('')])] }, {}, 'empty text block'],
    ['text before a result', { messages: [assistant(use), user([text('a'), used])] }, {}, 'before the result of c1'],
    ['a call without its result', { messages: [user('hi'), assistant(use)] }, {}, 'No result follows c1'],
    ['a repeated id', { messages: [assistant(use), user([used]), assistant(use), user([used])] }, {}, 'same id'],
    ['input that is text', { messages: [assistant({ ...use, input: '{}' }), user([used])] }, {}, 'not an object'],
    [
      'edited thinking',
      { messages: [assistant({ type: 'thinking', thinking: 'a', signature: 'b' })] },
      {},
      'signature',
    ],
    ['five cache marks', { messages: [user(['a', 'b', 'c', 'd', 'e'].map(marked))] }, {}, 'At most 4'],
    ['a system message first', { messages: [{ role: 'system', content: 'a' }] }, {}, 'follows no user message'],
    ['a tool change without its header', { messages: [user('hi'), addition] }, {}, 'beta header'],
    ['an overfull window', { system: 'x'.repeat(404) }, {}, 'maximum context length is 100'],
  ])('answers HTTP 400 to %s', async (_, body, headers, reason) => {
    expect((await post(body, headers)).status).toBe(400)
    expect(model.refusals).toEqual([expect.stringContaining(reason)])
  })

  test('bills what a mark adds to the cache as written, and caches nothing after the mark', async () => {
    const [a, b, c] = ['a', 'b', 'c'].map((letter) => letter.repeat(40))
    await post({ messages: [user([marked(a), text(b)])] })
    const [start] = await eventsOf(await post({ messages: [user([text(a), marked(b), text(c)])] }))
    expect(start.message.usage).toMatchObject({
      cache_read_input_tokens: 10,
      cache_creation_input_tokens: 10,
      input_tokens: 13,
    })
  })

  test('answers a request as newer DSH sends it: merged prompts, system updates and no cache marks', async () => {
    model.when('Go.', [{ reasoning: 'Hm.', text: 'So.', ...call('read', { path: 'a' }) }])
    const body = {
      system: 'Be brief.',
      tools: [{ name: 'read', description: '', input_schema: {} }],
      messages: [user([text('Go.'), text('Some context.')]), addition],
    }
    const headers = {
      'x-deepseek-harness-session-id': 's1',
      'anthropic-beta': 'mid-conversation-tool-changes-2026-07-01',
    }
    const events = await eventsOf(await post(body, headers))
    const joined = (field) => events.map(({ delta }) => delta?.[field] ?? '').join('')
    expect(['thinking', 'text', 'partial_json', 'stop_reason'].map(joined)).toEqual([
      'Hm.',
      'So.',
      '{"path":"a"}',
      'tool_use',
    ])
    expect(events.filter(({ name, type }) => name !== type)).toEqual([])

    const thinking = { type: 'thinking', thinking: 'Hm.', signature: joined('signature') }
    await post({ ...body, messages: [...body.messages, assistant(thinking, use), user([used])] }, headers)
    const [first, second] = model.agentRequests('s1')
    expect(second).toMatchObject({ cachedTokens: first.promptTokens, writtenTokens: 0 })
    expect(lastResults(second)).toEqual(['ok'])
  })
})
