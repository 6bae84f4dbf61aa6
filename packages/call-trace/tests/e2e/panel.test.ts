import { rmSync, writeFileSync } from 'node:fs'
import { bash, call, Testbed } from '@dsh-context-kit/testkit'
import { TestBrowser } from '@dsh-context-kit/testkit/browser'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { TraceWriter } from '../../src/store/writer.ts'
import { LIMITS, sampleCall } from '../sample.ts'
import { overlappingSubagents, traceFolder, waitFor } from './helpers.ts'

let bed: Testbed
let browser: TestBrowser

beforeAll(async () => {
  bed = await Testbed.create({ plugins: ['call-trace'], files: { 'src/cart.ts': 'export const total = 0\n' } })
  browser = await TestBrowser.launch()
  await bed.startWeb()
})
afterAll(async () => {
  await browser.close()
  await bed.dispose()
})

async function openPanel(app, name = 'Call trace') {
  await app.page.getByRole('button', { name, exact: true }).click()
  return app.page.getByRole('region', { name })
}

/** Each row as "depth status subject", top to bottom. */
const outline = (panel) =>
  panel
    .locator('.tr-row')
    .evaluateAll((rows) =>
      rows.map(
        (row) =>
          `${row.dataset.depth} ${row.dataset.status} ${row.querySelector('.tr-subject').textContent.split(';')[0]}`,
      ),
    )

async function expectClearOfComposer(app, panel) {
  const composer = app.page.locator('[data-composer-seat]')
  const gap = async () => {
    const { y, height } = await panel.boundingBox()
    return (await composer.boundingBox()).y - (y + height)
  }
  await expect.poll(gap).toBeGreaterThanOrEqual(0)
}

test('an empty panel says what fills it, stays off the composer, and remembers whether it was open', async () => {
  await using app = await browser.open(bed.web, { session: await bed.newSession() })
  const panel = await openPanel(app)
  await panel.getByText('No tool calls yet').waitFor()
  await expectClearOfComposer(app, panel)
  await app.screenshot('call-trace-empty')
  await app.reload()
  await panel.getByRole('tab', { name: 'All' }).click()
  await app.page.keyboard.press('Escape')
  await panel.waitFor({ state: 'detached' })
  expect(await app.page.evaluate(() => document.activeElement.textContent)).toBe('Call trace')
  await app.reload()
  expect(await app.page.getByRole('button', { name: 'Call trace' }).getAttribute('aria-expanded')).toBe('false')
})

test('two overlapping subagents appear live under the calls that started them, and again after a restart', async () => {
  const session = await bed.newSession()
  const failing = bash('echo "<b>total</b> is not 42" >&2; exit 1')
  await session.turn('Find out why the cart test fails.', [
    call('read', { file_path: 'src/cart.ts' }),
    failing,
    'The total is wrong.',
  ])
  await using app = await browser.open(bed.web, { session })
  const panel = await openPanel(app)
  const lastCommand = (child) => (child.endsWith('left') ? 'grep -n total src/cart.ts' : waitFor('fixed'))
  await session.send('Check both sides of the cart.', [
    overlappingSubagents(bed, 'cart', lastCommand),
    'Both are checked.',
  ])

  const expected = (status) => [
    `0 ${status} cart-right`,
    `1 ${status} until [ -e fixed ]`,
    '1 ok touch cart-right',
    '0 ok cart-left',
    '1 ok grep -n total src/cart.ts',
    '1 ok touch cart-left',
    '0 error echo "<b>total</b> is not 42" >&2',
    '0 ok src/cart.ts',
  ]
  await expect.poll(() => outline(panel)).toEqual(expected('running'))
  await expectClearOfComposer(app, panel)
  await panel.getByText('Reads a file').waitFor()
  const barOf = async (name) =>
    (await panel.getByRole('button', { name }).locator('.tr-bar > span').boundingBox()).width
  expect(await barOf(/^subagent cart-right/)).toBeGreaterThan(await barOf(/^read/))
  await panel.getByRole('button', { name: /is not 42/ }).press('Enter')
  await panel.locator('pre', { hasText: '[exit code: 1]' }).getByText('<b>total</b> is not 42').waitFor()
  await panel.locator('pre', { hasText: 'description: Run a command' }).waitFor()
  await app.screenshot('call-trace-light')

  await bed.writeFiles({ fixed: '' })
  await expect.poll(() => outline(panel)).toEqual(expected('ok'))
  await panel.getByLabel('Status').selectOption('error')
  await expect.poll(() => outline(panel)).toEqual([expected('ok')[6]])
  await panel.getByLabel('Tool', { exact: true }).selectOption('read')
  await panel.getByRole('button', { name: 'Clear filters' }).click()
  await panel.getByLabel('Tool', { exact: true }).selectOption('bash')
  await expect.poll(() => outline(panel)).toEqual(expected('ok').slice(0, -1))
  expect(await panel.locator('[data-context="true"]').count()).toBe(2)

  await bed.restartWeb()
  await using later = await browser.open(bed.web, { session, theme: 'dark', language: 'zh' })
  const chinese = await openPanel(later, '调用追踪')
  await expect.poll(() => outline(chinese)).toEqual(expected('ok'))
  await chinese.getByText('读取文件').waitFor()
  await chinese.getByRole('button', { name: /^bash touch cart-right/ }).click()
  await chinese.getByText('第 1 轮，第 1 步').waitFor()
  await later.screenshot('call-trace-dark-zh')
})

test('All adds other sessions, and a long history is paged and drawn only where it is in sight', async () => {
  const session = await bed.newSession()
  await session.turn('Print a lot.', [bash('head -c 2000000 /dev/zero | tr "\\0" x'), 'Done.'])
  const writer = new TraceWriter(traceFolder(bed), LIMITS, (error) => expect.fail(String(error)))
  for (let index = 0; index < 10_000; index++)
    writer.write({ agentIds: ['other'], cwd: '/shop' }, sampleCall({ sessionId: 'other', agentId: 'other' }))
  await writer.close()

  await using app = await browser.open(bed.web, { session })
  const panel = await openPanel(app)
  await panel.getByRole('button', { name: /^bash/ }).click()
  expect((await panel.locator('pre').last().textContent()).length).toBeLessThanOrEqual(1000)
  await panel.getByText('1 call', { exact: true }).waitFor()
  await app.screenshot('call-trace-one')
  await panel.getByRole('tab', { name: 'All' }).click()
  await panel.getByText('The latest 200 calls').waitFor()
  await panel.getByRole('button', { name: 'Show older' }).click()
  await panel.getByText('The latest 400 calls').waitFor()
  expect(await panel.locator('.tr-row').count()).toBeLessThan(40)
  await expectClearOfComposer(app, panel)
  await app.screenshot('call-trace-all')
  await panel.getByLabel('Status').selectOption('denied')
  await panel.getByText('Only the latest 10,000 calls were searched.').waitFor()
  await app.screenshot('call-trace-partial')
  await panel.getByRole('button', { name: 'Clear filters' }).click()

  await session.command('/trace clear all')
  await panel.getByText('No tool calls yet').waitFor()
  rmSync(traceFolder(bed), { recursive: true })
  writeFileSync(traceFolder(bed), 'in the way')
  await panel.getByText(/ENOTDIR/).waitFor()
  await app.screenshot('call-trace-error')
})
