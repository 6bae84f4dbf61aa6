import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { bash, call, Testbed } from '@dsh-context-kit/testkit'
import { TestBrowser } from '@dsh-context-kit/testkit/browser'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { messages } from '../../src/client/messages.ts'
import { filesIn, shell } from '../support/files.ts'

let bed: Testbed
let browser: TestBrowser
beforeAll(async () => {
  ;[bed, browser] = await Promise.all([Testbed.create({ plugins: ['session-policy'] }), TestBrowser.launch()])
})
afterAll(() => Promise.all([bed.dispose(), browser[Symbol.asyncDispose]()]))

test.each([
  ['en', 'light', 1360],
  ['zh', 'dark', 480],
])(
  "the page shows each turn's files with diffs, undoes to one and opens the new session (%s, %s)",
  async (language, theme, width) => {
    const text = messages[language]
    const cwd = join(bed.root, language)
    mkdirSync(cwd)
    shell(cwd, 'seq 12 > cart.ts; echo "<b>old</b>" > notes.md; echo run > run.sh')
    const session = await bed.newSession({ cwd })
    await session.turn('Say hello.', ['Hello there.'])
    const before = filesIn(cwd)
    await using app = await browser.open(bed.web, { session, language, theme })
    const { page } = app
    await page.setViewportSize({ width, height: 900 })
    await session.turn('Rework the cart.', [
      call('write', { file_path: 'src/checkout/shipping/international-rates-and-duties.ts', content: '<img src=x>' }),
      bash('sed -i s/^6$/six/ cart.ts; rm notes.md; chmod +x run.sh; head -c 99 /dev/zero > logo.png; touch y z'),
      'Reworked.',
    ])
    await session.attempt('And the tax.', [bash('echo tax > tax.ts'), { status: 400, message: 'No.' }])
    shell(cwd, 'echo mine >> z')

    const card = (turn) => page.getByRole('region', { name: text.changesOf.replace('{turn}', turn) })
    await card(3).getByText('tax.ts').waitFor()
    expect(await card(1).count()).toBe(0)
    for (const name of ['cart.ts', 'logo.png', 'notes.md', 'run.sh']) await card(2).getByText(name).click()
    for (const shown of ['+six', '-<b>old</b>', text.noText, '755']) await card(2).getByText(shown).waitFor()
    await app.screenshot(`session-policy/changes-${language}-${theme}`)

    await card(2).getByRole('button', { name: text.undoToHere }).click()
    const dialog = page.getByRole('alertdialog', { name: text.undoThese })
    await dialog.getByText(text.left).waitFor()
    await app.screenshot(`session-policy/confirm-${language}-${theme}`)
    expect(filesIn(cwd)).toHaveProperty(['tax.ts'])
    await dialog.getByRole('button', { name: text.undo, exact: true }).click()

    const notice = page.getByRole('status', { name: text.newSession })
    await notice.getByText(text.left).waitFor()
    await page.getByText('Reworked.').waitFor({ state: 'detached' })
    await page.getByText('Hello there.').waitFor()
    await app.screenshot(`session-policy/undone-${language}-${theme}`)
    expect(filesIn(cwd)).toEqual({ ...before, z: expect.stringContaining('mine') })

    const composer = page.locator('textarea:enabled')
    await composer.pressSequentially('/undo ')
    await composer.press('Enter')
    await notice.getByText(text.backAtStart).waitFor()
    await page.getByText('Hello there.').waitFor({ state: 'detached' })
    await app.screenshot(`session-policy/start-${language}-${theme}`)
  },
)
