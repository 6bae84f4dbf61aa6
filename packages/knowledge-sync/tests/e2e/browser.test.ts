import { existsSync, readFileSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { bash, call, Testbed } from '@dsh-context-kit/testkit'
import { TestBrowser } from '@dsh-context-kit/testkit/browser'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { documentsIn, FINDING, put, QUESTION, TITLE } from '../support/documents.ts'

const note = (title: string, day: number, tags: string, body: string, extra = '') =>
  `---\ntitle: ${title}\ncreated: 2026-03-${day}\ntags: ${tags}\n${extra}---\n${body}\n`

let bed: Testbed
let browser: TestBrowser
let session
let root: string

async function open(options = {}, name = 'Knowledge') {
  const app = await browser.open(bed.web, { session, ...options })
  await app.openSettings(name)
  const view = app.view('knowledge-sync')
  return Object.assign(app, {
    section: view,
    button: (label: string | RegExp) => view.getByRole('button', { name: label, exact: true }),
    titles: () => view.locator('.ks-title').allTextContents(),
    shoot: (shot: string) => app.screenshot(`knowledge-${shot}`, app.page.getByRole('dialog').first()),
  })
}

beforeAll(async () => {
  bed = await Testbed.create({ plugins: ['knowledge-sync'], files: { 'db/pool.ts': 'export const maxPoolSize = 5\n' } })
  root = join(bed.workspace, 'knowledge')
  await put(root, {
    'old-port.md': note('Staging database port', 10, 'staging', 'Staging listens on 5432.', 'id: old-port\n'),
    'new-port.md': note(
      'Staging moved behind pgbouncer',
      18,
      '[staging, database]',
      'Connect to port 6543; the direct port is closed.',
      'supersedes: old-port\n',
    ),
    'zh.md': note('发布前必须先跑数据库迁移', 14, '发布', '迁移脚本会锁住订单表，所以要在低峰期执行。'),
    'broken.md': '---\ntitle: [unclosed\n---\nText.\n',
  })
  await mkdir(join(bed.root, 'blank'))
  await bed.newSession({ cwd: join(bed.root, 'blank') })
  session = await bed.newSession()
  await session.turn('Hello!', ['Hello.'])
  await session.turn(QUESTION, [
    bash('echo "Error: ETIMEDOUT acquiring a connection" >&2; exit 1'),
    call('read', { file_path: 'db/pool.ts' }),
    call('edit', { file_path: 'db/pool.ts', old_string: 'Size = 5', new_string: 'Size = 40' }),
    FINDING,
  ])
  await vi.waitUntil(() => documentsIn(join(root, session.id)).length === 1, 30_000)
  await bed.writeFiles({ 'db/pool.ts': 'export const maxPoolSize = 80\n' })
  browser = await TestBrowser.launch()
})
afterAll(async () => {
  await browser?.close()
  await bed?.dispose()
})

test('lists, searches, filters and reads documents, and reports what was skipped or broken', async () => {
  await using app = await open()
  const { section, button, titles } = app
  await expect.poll(titles).toHaveLength(4)
  await section.getByText('4 documents · 1 turn skipped').waitFor()
  expect(await section.locator('.ks-snippet').first().innerText()).toBe(FINDING.replaceAll('`', ''))
  await app.shoot('list')
  await section.getByText('1 broken file').click()
  await section.getByText('knowledge/broken.md').waitFor()
  await section.getByText('Greetings 1').waitFor()
  await app.shoot('status')

  await section.getByRole('searchbox').fill('5432')
  await expect.poll(titles).toEqual(['Staging moved behind pgbouncer', 'Staging database port'])
  await button(/^Staging database port/).press('Enter')
  await button('Open it').click()
  await section.getByRole('heading', { name: 'Staging moved behind pgbouncer' }).waitFor()
  await button('All documents').click()
  await section.getByLabel('Type').selectOption('raw')
  await button('Show all').click()
  await section.getByLabel('Tag', { exact: true }).selectOption('发布')
  await expect.poll(titles).toEqual(['发布前必须先跑数据库迁移'])
  await section.getByLabel('Tag', { exact: true }).selectOption('')
  await section.getByLabel('Tool').selectOption('bash')
  await expect.poll(titles).toEqual([TITLE])
  await button(/^The pgbouncer/).click()
  await section.getByRole('heading', { name: 'Errors met' }).waitFor()
  await section.getByText('db/pool.ts · changed').waitFor()
  await app.shoot('document')
  await button('Still true').click()
  await section.getByText('db/pool.ts · changed').waitFor({ state: 'detached' })

  await button('All documents').click()
  await section.getByLabel('Workspace').selectOption(join(bed.root, 'blank'))
  await section.getByText('No documents yet').waitFor()
  await app.shoot('empty')
})

test('speaks Chinese in the dark theme', async () => {
  await using app = await open({ language: 'zh', theme: 'dark' }, '知识库')
  await app.section.getByText('4 篇文档').click()
  await app.shoot('list-dark-zh')
  await app.section.getByRole('searchbox').fill('订单表')
  await expect.poll(app.titles).toEqual(['发布前必须先跑数据库迁移'])
  await app.section.getByRole('tab', { name: '配置' }).click()
  await app.section.getByLabel('提炼每轮已保存的对话').check()
  await app.shoot('config-dark-zh')
})

test('shows markup as text, fetches nothing, and pages what is long', async () => {
  const picture = `${bed.web.url}/picture.png`
  const body = `<script>window.ran = 1</script>\n\nA <img src="${picture}" onerror="window.ran = 1"> b [run](javascript:window.ran=1) ![chart](${picture})\n\n| k | v |\n|---|---|\n| **a** | &lt;b&gt; |`
  await put(join(bed.root, 'blank/knowledge'), {
    'markup.md': note('<b>Markup</b>', 28, 'x', body),
    'long.md': note('Long log', 27, 'x', `\`\`\`\n${'a line of the build log\n'.repeat(80_000)}\`\`\``),
    ...Object.fromEntries(
      Array.from({ length: 2000 }, (_, n) => [`many/${n}.md`, note(`Filler ${n}`, 11, 'x', 'Text.')]),
    ),
  })
  await using app = await open()
  const { section, button } = app
  await section.getByLabel('Workspace').selectOption(join(bed.root, 'blank'))
  await section.getByText('Page 1 of 81').waitFor()
  await button(/^<b>Markup<\/b>/).click()
  await section.getByRole('cell', { name: '<b>' }).waitFor()
  expect(await section.locator('article').innerText()).toContain('<script>window.ran = 1</script>')
  expect(await section.locator('article').locator('script, img, b, a[href^="javascript"]').count()).toBe(0)

  await button('All documents').click()
  await button(/^Long log/).click()
  await section.getByText('Page 1 of 65').waitFor()
  await button('Next').click()
  await section.getByText('Page 2 of 65').waitFor()
  expect(await section.locator('article pre').count()).toBe(1)
})

test('edits a document, refuses to overwrite a change made meanwhile, and asks before deleting', async () => {
  const path = join(root, 'zh.md')
  await using app = await open()
  const { section, button } = app
  await button(/^发布前/).click()
  await button('Edit').click()
  await section.getByLabel('Title').fill('Run migrations: first')
  await section.getByLabel('Tags').fill('release, database')
  await section.getByLabel('Body').fill('They lock the **orders** table.')
  await section.getByLabel('Body').press('Escape')
  await app.page.getByRole('dialog').getByRole('button', { name: 'General' }).click()
  await app.page.getByRole('dialog').getByRole('button', { name: 'Knowledge' }).click()
  await app.shoot('editor')
  await button('Save').click()
  await section.getByRole('heading', { name: 'Run migrations: first' }).waitFor()
  expect(readFileSync(path, 'utf8')).toBe(
    "---\ntitle: 'Run migrations: first'\ncreated: 2026-03-14\ntags: [release, database]\n---\nThey lock the **orders** table.\n",
  )

  await button('Edit').click()
  await put(root, { 'zh.md': '# Rewritten elsewhere' })
  await button('Save').click()
  await section.getByText('The file changed on disk').waitFor()
  await button('Keep my text').waitFor()
  await button('Cancel').click()
  await section.getByRole('heading', { name: 'Rewritten elsewhere' }).waitFor()
  await put(root, { 'zh.md': '# Rewritten again' })
  await section.getByRole('heading', { name: 'Rewritten again' }).waitFor()

  await button('Delete').click()
  await section.getByRole('alertdialog').getByRole('button', { name: 'Cancel' }).click()
  expect(existsSync(path)).toBe(true)
  await button('Delete').click()
  await section.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click()
  await expect.poll(app.titles).toHaveLength(3)
  expect(existsSync(path)).toBe(false)
})

test('shares a turn as a note once it has been edited, and asks about a secret in it', async () => {
  await using app = await open({ theme: 'dark' })
  await app.page.setViewportSize({ width: 800, height: 800 })
  const { section, button } = app
  await button(/^The pgbouncer/).click()
  await button('Share as note').click()
  expect(await section.getByLabel('Body').inputValue()).toBe(FINDING)
  await section.getByLabel('Title').fill('Pool size')
  await section.getByLabel('Tags').fill('database, "a, b"')
  await section.getByLabel('Body').fill(`Use 40, with password=${'x7Kq'.repeat(3)}`)
  await button('Save note').click()
  await button('Save as typed').waitFor()
  await app.shoot('share')
  await button('Redact and save').click()
  await section.getByText('knowledge/notes/database/pool-size.md', { exact: true }).waitFor()
  expect(documentsIn(join(root, 'notes'))).toMatchObject([
    { tags: ['database', 'a, b'], text: expect.stringContaining('password=[REDACTED:') },
  ])
})

test('a day written without a time is that day west of UTC too', async () => {
  await using app = await open({ timezoneId: 'America/Los_Angeles' })
  expect(await app.button(/^Staging database port/).innerText()).toContain('Mar 10, 2026')
})

test('settings are refused with a reason, apply at once and survive a restart', async () => {
  await using app = await open()
  const { section, button } = app
  await section.getByRole('tab', { name: 'Config' }).click()
  const field = (name: string) => section.getByRole('textbox', { name })
  for (const [name, wrong, reason, right] of [
    ['Root folder', 'db/pool.ts/notes', 'is not a folder', 'docs/learned'],
    ['Significance threshold', 'many', 'got "many"', '0'],
    ['Redaction patterns', '(ACME', 'not a regular expression', 'ACME-\\d+'],
  ]) {
    await field(name).fill(wrong)
    await button('Save').click()
    await section.getByRole('alert').getByText(reason).waitFor()
    await section.getByText('Not saved.').waitFor()
    expect(await field(name).getAttribute('aria-invalid')).toBe('true')
    await app.shoot('config')
    await field(name).fill(right)
  }
  await app.page.mouse.click(5, 5)
  await app.openSettings('Knowledge')
  await section.getByRole('tab', { name: 'Config' }).click()
  await button('Save').click()
  await section.getByText('Saved. These').waitFor()

  await session.turn('Ticket ACME-7?', ['Closed.'])
  await expect
    .poll(() => documentsIn(join(bed.workspace, 'docs/learned')))
    .toMatchObject([{ title: 'Ticket [REDACTED:custom]?' }])
  await bed.restartWeb()
  const { config, overridden } = await bed.web.plugin('knowledge-sync')('settings', {})
  expect(overridden).toEqual(['root', 'significanceThreshold', 'redactPatterns'])
  expect(config).toMatchObject({ root: 'docs/learned', significanceThreshold: 0 })
})
