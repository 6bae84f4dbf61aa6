import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Testbed } from '@dsh-context-kit/testkit'
import { TestBrowser } from '@dsh-context-kit/testkit/browser'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { channelOf } from '../../src/protocol.ts'
import { installPlugin } from '../support/install-plugin.ts'

let bed, browser, session, folder, gallery

beforeAll(async () => {
  bed = await Testbed.create()
  folder = await installPlugin(bed, 'gallery', { server: 'gallery/server.ts', client: 'gallery/client.ts' })
  session = await bed.newSession()
  await session.turn('Hello.')
  gallery = bed.web.plugin('gallery')
  browser = await TestBrowser.launch()
})

afterAll(() => Promise.all([browser?.close(), bed?.dispose()]))

test('a client bundle asks the host for React alone, and carries no zod', async () => {
  const bundle = await readFile(join(folder, 'lib/client.js'), 'utf8')
  const required = [...bundle.matchAll(/hostModule\(["'`](.+?)["'`]\)/g)].map(([, name]) => name)
  expect(new Set(required)).toEqual(new Set(['react', 'react/jsx-runtime', 'react-dom']))
  expect(bundle).not.toContain('ZodError')
})

test("endpoints answer the host's own page, and no other site's", async () => {
  const statusFrom = async (origin) => {
    const body = JSON.stringify({ type: 'client-request', rpcId: 'a', method: 'counter', payload: {} })
    const headers = { 'content-type': 'application/json', origin }
    return (await fetch(`${bed.web.url}/${channelOf('gallery')}/counter`, { method: 'POST', headers, body })).status
  }
  expect([await statusFrom(bed.web.url), await statusFrom('https://other.test')]).toEqual([200, 403])
  await expect(gallery('constructor', {})).rejects.toThrow('gallery has no endpoint "constructor"')
})

test('a tab pages a long list above the composer, and works by keyboard', async () => {
  await using app = await browser.open(bed.web, { session })
  const tab = await app.openTab('Gallery')
  await tab.getByText(session.id).waitFor()
  await tab.getByText('20,000 rows').waitFor()
  expect(await tab.getByRole('option').count()).toBeLessThan(60)
  const list = await tab.getByRole('listbox').boundingBox()
  const composer = await app.page.locator('[data-composer-card]').boundingBox()
  expect(list.height).toBeGreaterThan(300)
  expect(list.y + list.height).toBeLessThanOrEqual(composer.y)

  await tab.getByRole('listbox').focus()
  for (const key of ['End', 'ArrowUp', 'Enter']) await app.page.keyboard.press(key)
  expect(await tab.getByRole('option', { selected: true }).innerText()).toBe('row 19998')
  await app.screenshot('gallery-tab-light')

  await tab.getByLabel('Prefix').fill('row 19999')
  await tab.getByText('1 row', { exact: true }).waitFor()
  await tab.getByLabel('Prefix').fill('nothing')
  await tab.getByText('No rows match').waitFor()
  await tab.getByLabel('Prefix').fill('x'.repeat(21))
  expect(await tab.getByRole('alert').innerText()).toContain('prefix: Must have at most 20 characters.')
  await app.screenshot('gallery-error-light')
})

test('a query polls only while it can be seen, and keeps its data through a failure', async () => {
  await using app = await browser.open(bed.web, { session })
  let polls = 0
  app.page.on('request', (request) => (polls += Number(request.url().endsWith('/counter'))))
  const tab = await app.openTab('Gallery')
  await tab.getByRole('tab', { name: 'Rows' }).press('ArrowRight')
  await gallery('count', { to: 1 })
  await tab.getByText('Counter at 1').waitFor()
  await gallery('count', { to: -1 })
  await tab.getByText('This may be out of date: The counter is negative.').waitFor()
  expect(await tab.getByText('Counter at 1').isVisible()).toBe(true)

  const setHidden = (value) =>
    app.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, value)
  const pollsInTenPeriods = async () => {
    const before = polls
    await app.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)))
    return polls - before
  }
  await setHidden(true)
  await expect.poll(pollsInTenPeriods).toBe(0)
  await gallery('count', { to: 2 })
  await setHidden(false)
  await tab.getByText('Counter at 2').waitFor()
  expect(await tab.getByRole('status').count()).toBe(0)
  await app.openTab('Chat')
  await expect.poll(pollsInTenPeriods).toBe(0)
})

test('an overlay follows the open session and clears the composer', async () => {
  const other = await bed.newSession()
  await other.turn('Hi.')
  await using app = await browser.open(bed.web, { session })
  const layer = app.page.getByRole('complementary', { name: 'Open session' })
  await layer.getByText(`${session.id} in ${bed.workspace}`).click()
  await app.openSession(other)
  await layer.getByText(other.id).waitFor()
  const gap = async () => {
    const [above, below] = [await layer.boundingBox(), await app.page.locator('[data-composer-card]').boundingBox()]
    return below.y - above.y - above.height
  }
  await app.page.locator('textarea:enabled').fill('a\nlong\ndraft\nof\nlines')
  await expect.poll(gap).toBeGreaterThanOrEqual(0)
})

test('a settings section lists workspaces, and confirms without closing Settings', async () => {
  await using app = await browser.open(bed.web, { session })
  const settings = await app.openSettings('Gallery')
  expect(await settings.getByLabel('Workspace').innerText()).toBe(bed.workspace)
  await settings.getByLabel('Patterns').fill('(')
  expect(await settings.getByRole('alert').innerText()).toBe('Unterminated group')
  await app.screenshot('gallery-settings-light')
  await app.setTheme('dark')
  await app.screenshot('gallery-settings-dark')

  const question = app.page.getByRole('alertdialog', { name: 'Delete it?' })
  await gallery('count', { to: 7 })
  for (const key of ['Escape', 'Enter']) {
    await settings.getByRole('button', { name: 'Reset', exact: true }).press('Enter')
    await question.waitFor()
    await app.page.keyboard.press(key)
    await question.waitFor({ state: 'hidden' })
  }
  expect(await gallery('counter', {})).toBe(7)
  await settings.getByRole('button', { name: 'Reset', exact: true }).click()
  await question.getByRole('button', { name: 'Delete' }).click()
  await question.waitFor({ state: 'hidden' })
  expect(await gallery('counter', {})).toBe(0)

  await settings.getByRole('button', { name: 'Remove' }).click()
  await question.getByRole('button', { name: 'Delete' }).click()
  expect(await question.getByRole('alert').innerText()).toBe('The folder is read-only.')
  await app.screenshot('gallery-confirm-dark')
})

test('views open in the language of the browser, and switch with the page', async () => {
  await using app = await browser.open(bed.web, { session, language: 'zh', theme: 'dark' })
  const tab = await app.openTab('样例')
  await tab.getByText('20,000 行').waitFor()
  await app.screenshot('gallery-tab-dark-zh')

  const settings = await app.openSettings('通用设置')
  await settings.getByRole('button', { name: '中文' }).click()
  await app.page.getByRole('menuitem', { name: 'English' }).click()
  await tab.getByText('20,000 rows').waitFor()
  expect(await app.page.getByRole('tab', { name: 'Gallery' }).count()).toBe(1)
})

test('a half that two bundles carry appears once, and a faulty one leaves the page standing', async () => {
  await bed.web.stop()
  await installPlugin(bed, 'carrier', { server: 'gallery/carrier-server.ts', client: 'gallery/carrier-client.ts' })
  const app = await browser.open(await bed.startWeb(), { session })
  await app.page.getByText('Carrier started').waitFor({ state: 'attached' })
  await (await app.openTab('Gallery')).getByText('20,000 rows').waitFor()
  expect(await app.page.getByRole('tab', { name: 'Gallery' }).count()).toBe(1)
  expect(await app.page.getByRole('complementary', { name: 'Open session' }).count()).toBe(1)
  expect(app.errors).toHaveLength(1)
  await expect(app.close()).rejects.toThrow(/could not start a view.*Faulty styles/)
})
