// The provider is always the scripted model on loopback.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { call, lastResults, Process, repositoryRoot, ScriptedModel, writeFiles } from '@dsh-context-kit/testkit'
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { Gateway } from '../src/live/gateway.ts'
import { liveTasks } from '../src/live/tasks.ts'

const [total, recall, edit] = liveTasks()
let model: ScriptedModel
beforeEach(async () => void (model = await ScriptedModel.start()))
afterEach(() => model.stop())

function bench(name: string, env: NodeJS.ProcessEnv) {
  const provider = { DEEPSEEK_API_KEY: 'scripted', DEEPSEEK_BASE_URL: model.url }
  const options = { cwd: repositoryRoot, env: { ...process.env, ...provider, ...env } }
  return new Process([process.execPath, 'scripts/bench.ts', name], options).finished
}

const find = (pattern: RegExp, texts: string[]) => [...texts.join('\n').matchAll(pattern)].map(([, found]) => found)

describe('pnpm bench live', () => {
  test.each([
    ['without a key', 'live', { DEEPSEEK_API_KEY: '' }, 0, 'DEEPSEEK_API_KEY is not set'],
    ['unless it is named', 'live.bench', {}, 0, 'pnpm bench live'],
    ['on a cap that is no amount', 'live', { LIVE_MAX_USD: '$2' }, 1, 'LIVE_MAX_USD takes an amount'],
    ['on an unknown task', 'live', { LIVE_TASKS: 'sum' }, 1, 'some of total,recall,edit'],
  ])('calls no model %s', async (_, name, env, code, words) => {
    expect(await bench(name, env)).toMatchObject({ code, stdout: expect.stringContaining(words) })
    expect(model.requests).toEqual([])
  })

  test('reports each setup, and the cap ends a model that would never stop', async () => {
    const read = (file_path) => call('read', { file_path })
    // It answers from what it can still see, so the window costs it this task.
    const answer = ({ messages }) =>
      `ANSWER: ${
        find(
          /Locker 103 opens with the code (\d+)/g,
          messages.map(({ content }) => content),
        )[0] ?? 0
      }`
    model.when(recall.prompt, [...Object.keys(recall.files).map(read), answer])
    model.fallback.agent = { ...read('none.txt'), reasoning: 'x'.repeat(4 * 30_000) }

    const { code, stdout, stderr } = await bench('live', { LIVE_TASKS: 'recall,total,edit', LIVE_MAX_USD: '0.4' })
    expect([code, stderr]).toEqual([1, ''])
    expect(find(/^(\w+, .*: \w+);/gm, [stdout])).toEqual([
      'recall, with the window: wrong',
      'recall, without the window: solved',
      'total, with the window: stopped',
    ])
    expect(stdout).toMatch(/with the window: 0 of 1, for \$0\.\d+\nSolved without the window: 1 of 1/)
    expect(stdout).toMatch(/against the bill: -?0\.0%\nError of the token estimate on \d+ requests: mean -?\d/)
    expect(stdout).toContain('could have passed the cap of $0.4')

    const atPeak = model.requests.reduce(
      (cost, { promptTokens, cachedTokens, outputTokens }) =>
        cost + ((promptTokens - cachedTokens) * 0.3 + cachedTokens * 0.006 + outputTokens * 1.2) / 1e6,
      0,
    )
    expect(atPeak).toBeLessThan(0.4)
    const bill = Number(find(/whole bill: \$(.*)/g, [stdout])[0])
    expect([atPeak, atPeak / 2]).toContainEqual(expect.closeTo(bill, 3))

    const [first, second] = model.agentRequests()
    expect(lastResults(second)[0]).toContain('The next page is')
    const tools = first.tools.map((tool) => tool.function.name)
    expect(tools.filter((name) => /^(bash|grep|glob|subagent|web_search|read|edit)$/.test(name)).sort()).toEqual([
      'edit',
      'read',
    ])
  })
})

describe.each(['/chat/completions', '/v1/messages'])('the cap, on %s', (path) => {
  /** Each request could cost a little over $0.12. */
  async function capped() {
    const gateway = await Gateway.start({ apiKey: 'scripted', cap: 0.3, baseUrl: model.url })
    onTestFinished(() => gateway[Symbol.asyncDispose]())
    const { DEEPSEEK_BASE_URL: url, DEEPSEEK_API_KEY: key } = gateway.env
    async function send(change = {}, given = key) {
      const body = {
        model: 'deepseek-flash',
        max_tokens: 100_000,
        messages: [{ role: 'user', content: 'Hi.' }],
        ...change,
      }
      const headers = { 'x-api-key': given, 'anthropic-version': '2023-06-01' }
      const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) })
      await response.text()
      return response.status
    }
    return { gateway, send }
  }

  test('charges what was reported', async () => {
    const { gateway, send } = await capped()
    expect([await send(), await send(), await send()]).toEqual([200, 200, 200])
    expect(gateway.charged).toBeCloseTo((0.3 + 2 * 0.006 + 3 * 2 * 1.2) / 1e6, 12)
  })

  test('charges the most for a reply that reports nothing', async () => {
    const { send } = await capped()
    model.fallback.other = { text: 'Done.', usage: null }
    expect([await send(), await send(), await send(), await send({ max_tokens: 1 })]).toEqual([200, 200, 402, 402])
  })

  test('counts requests that are under way', async () => {
    const { gateway, send } = await capped()
    model.fallback.other = async () => {
      await expect.poll(() => gateway.stopped).toBeDefined()
      return 'Done.'
    }
    expect((await Promise.all([send(), send(), send()])).sort((a, b) => a - b)).toEqual([200, 200, 402])
  })

  test('sends nothing that it cannot price, or that another program asks', async () => {
    expect(await (await capped()).send({ model: 'unknown' })).toBe(402)
    expect(await (await capped()).send({ max_tokens: undefined })).toBe(402)
    expect(await (await capped()).send({}, 'another')).toBe(401)
    expect(model.requests).toEqual([])
  })
})

test('a task is solved by what its pages say, and by nothing else', async () => {
  const amounts = find(/is for (\d+) crowns/g, Object.values(total.files))
  const sum = amounts.reduce((all, amount) => all + Number(amount), 0)
  const replies = [`**ANSWER:** ${sum.toLocaleString('en')}`, `ANSWER: ${sum}1`, `ANSWER: ${sum}\nANSWER: 1`, `${sum}`]
  expect(replies.map((reply) => total.isSolved(reply, ''))).toEqual([true, false, false, false])

  const folder = mkdtempSync(join(tmpdir(), 'live-task-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  async function isSolvedBy(change: (limit: number) => number) {
    for (const [name, text] of Object.entries(edit.files)) {
      await writeFiles(folder, {
        [name]: text.replace(/(?<=retry_limit = )\d+/, (limit) => `${change(Number(limit))}`),
      })
    }
    return edit.isSolved('', folder)
  }
  expect(await isSolvedBy((limit) => (limit % 2 ? limit + 7 : limit))).toBe(true)
  expect([await isSolvedBy((limit) => limit), await isSolvedBy((limit) => limit + 7)]).toEqual([false, false])
})
