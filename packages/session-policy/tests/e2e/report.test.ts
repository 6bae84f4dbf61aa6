import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { bash, repositoryRoot, Testbed } from '@dsh-context-kit/testkit'
import type { WebSession } from '@dsh-context-kit/testkit'
import { TestBrowser } from '@dsh-context-kit/testkit/browser'
import { commonSecrets, findLeaks, secretOfShape } from '@dsh-context-kit/testkit/secrets'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { workedSession } from '../support/recorded.ts'

const MARKUP = '<img src=x onerror=alert(1)></li>'
const { secrets, text: secretText } = commonSecrets()
const ticket = secretOfShape('TICKET-999999', 7)

let bed: Testbed
let browser: TestBrowser
let session: WebSession

beforeAll(async () => {
  bed = await Testbed.create({ plugins: ['session-policy'] })
  session = await workedSession(bed)
  const commands = [`echo '${secretText}' >&2; exit 1`, `echo '${MARKUP}'`, `echo ${ticket} nearby`]
  await session.turn('Try these.', [...commands.map(bash), 'Done.'])
  await bed.web.stop()
  browser = await TestBrowser.launch()
})
afterAll(async () => {
  await browser?.close()
  await bed?.dispose()
})

test("it hides secrets, what a pattern added since then matches, and the user's folder", async () => {
  await bed.patch([{ id: 'session-policy', config: { extraRedactPatterns: [String.raw`TICKET-\d{6}`] } }])
  const cwd = join(bed.root, 'out')
  mkdirSync(cwd)
  const { stdout } = await bed.dshKit(['report', session.id, '--json'], { cwd, env: { HOME: bed.root } })

  const path = join(cwd, `dsh-report-${session.id}.html`)
  expect(JSON.parse(stdout)).toEqual({ sessionId: session.id, path, problems: [] })
  expect(findLeaks(cwd, [...secrets, { name: 'ticket', value: ticket, text: ticket }])).toEqual([])
  const html = readFileSync(path, 'utf8')
  expect(html).toMatch(/~\/workspace[^]*nearby/)
  expect(html).not.toContain(bed.root)
})

test("it hides what a pattern saved on Knowledge's Config tab matches", async () => {
  const settings = join(bed.home.path, 'knowledge-sync', 'settings.json')
  mkdirSync(dirname(settings), { recursive: true })
  writeFileSync(settings, JSON.stringify({ version: 1, overrides: { redactPatterns: ['nearby'] } }))
  const path = join(bed.root, 'saved.html')
  expect(await bed.dshKit(['report', session.id, '--out', path])).toMatchObject({ code: 0 })
  expect(readFileSync(path, 'utf8')).not.toContain('nearby')
})

test.each([
  ['en', 'light', 1200, 'Cache breaks'],
  ['en', 'dark', 390, 'Cache breaks'],
  ['zh', 'dark', 1200, '缓存中断'],
  ['zh', 'light', 390, '缓存中断'],
] as const)('in %s, %s, at %i px, one file shows all of a session', async (lang, colorScheme, width, breaks) => {
  const path = join(bed.root, `${lang}.html`)
  expect(await bed.dshKit(['report', '--lang', lang, '--out', path])).toMatchObject({ code: 0, stderr: '' })
  const { total } = JSON.parse((await bed.dshKit(['cost', session.id, '--json'])).stdout)
  const page = await browser.blankPage()
  const requested: string[] = []
  page.on('request', (request) => requested.push(request.url()))
  await page.emulateMedia({ colorScheme })
  await page.setViewportSize({ width, height: 800 })
  await page.goto(pathToFileURL(path).href)
  const shot = join(repositoryRoot, '.artifacts', 'screenshots', `report-${lang}-${colorScheme}-${width}.png`)
  await page.screenshot({ path: shot, fullPage: true })

  const [cost, context, calls] = await page.locator('section').all()
  const money = await cost!.getByRole('row').last().getByRole('cell').last().innerText()
  expect(Number(money.replace(/[^\d.]/g, ''))).toBeCloseTo(total.cost, 3)
  expect(await context!.getByRole('img').locator('rect').count()).toBe(session.requests.length)
  expect(await context!.getByRole('heading', { level: 3 }).innerText()).toBe(breaks)
  expect(await context!.locator('tbody tr').allInnerTexts()).toEqual([expect.stringMatching(/^6\t.*\$0\.\d+$/)])
  expect(await calls!.locator('li').count()).toBe(8)
  expect(await calls!.locator('li[aria-level="2"]').innerText()).toContain('echo 32 workers')
  expect(await calls!.innerText()).toContain(MARKUP)
  expect(await page.locator('img, script').count()).toBe(0)
  expect(requested).toEqual([pathToFileURL(path).href])
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width)
})
