import { afterEach, beforeEach, expect, test } from 'vitest'
import { ScriptedModel } from '../src/index.ts'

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
