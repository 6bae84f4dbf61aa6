/** The browser seams on the newer pages. `e2e/browser.test.ts` has the same plugin on the real one. */
import { join } from 'node:path'
import { TestBrowser } from '@dsh-context-kit/testkit/browser'
import { build } from 'tsdown'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import * as gallery from '../gallery/server.ts'
import { shapes } from '../stand-in/shapes.ts'
import { StandIn } from '../stand-in/stand-in.ts'
import { buildPlugin } from '../support/install-plugin.ts'

let host, browser

beforeAll(async () => {
  host = await StandIn.create(shapes.at(-1), [[gallery]])
  await buildPlugin(host.root, 'gallery', { server: 'gallery/server.ts', client: 'gallery/client.ts' })
  await build({
    config: false,
    entry: join(import.meta.dirname, '../stand-in/page.ts'),
    outDir: join(host.root, 'page'),
    format: 'iife',
    platform: 'browser',
    dts: false,
    deps: { alwaysBundle: () => true, onlyBundle: false },
    define: { 'process.env.NODE_ENV': '"production"' },
    logLevel: 'error',
  })
  browser = await TestBrowser.launch()
})

afterAll(() => Promise.all([browser?.close(), host?.dispose()]))

const languages = [
  { language: 'zh', label: '样例', count: '20,000 行' },
  { language: 'ja', label: 'Gallery', count: '20,000 rows' },
]

describe.each(shapes)('on a stand-in for $release', (shape) => {
  test.each(languages)('all three slots work with the page in $language', async ({ language, label, count }) => {
    await using page = await browser.blankPage()
    const channels = []
    await page.exposeFunction('callHost', (...request) => {
      channels.push(request[0])
      return host.ctx.get('connection').call(...request)
    })
    await page.setContent(`<html lang="${language}"><body></body></html>`)
    await page.evaluate((played) => (window.shape = played), shape)
    for (const path of ['page/page.iife.js', 'gallery/lib/client.js'])
      await page.addScriptTag({ path: join(host.root, path) })

    await page.getByLabel(`conversation.view ${label}`).getByText(count).waitFor()
    const layer = page.getByLabel('Open session')
    expect(await layer.innerText()).toBe('main in /projects/main')
    expect(await layer.evaluate(({ style }) => style.bottom)).toBe('128px')
    expect(await page.getByLabel(`settings.section ${label}`).getByLabel('Workspace').innerText()).toBe(
      '/projects/main',
    )
    expect(channels).toEqual(['/api'])
    expect(await page.pageErrors()).toEqual([])
  })
})
