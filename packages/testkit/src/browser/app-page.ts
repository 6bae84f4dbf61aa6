import { join } from 'node:path'
import axe from 'axe-core'
import type { AxeResults } from 'axe-core'
import type { Browser, Locator, Page, Response } from 'playwright-core'
import { repositoryRoot } from '../host/pack.ts'

export interface Appearance {
  theme?: 'light' | 'dark'
  language?: 'en' | 'zh'
}

export interface OpenOptions extends Appearance {
  /** The session to show. Its tabs appear once it has a message. */
  session?: { id: string }
  timezoneId?: string
  viewport?: { width: number; height: number }
}

const STEP_TIMEOUT_MS = 60_000
const SETTINGS = /^(Settings|设置)$/
/** In a narrow window it has no name. */
const SETTINGS_BUTTON = 'button:has([data-slot="settings.trigger"])'
const SESSION_KEY = 'dsh.sessions.current'

/** Chromium logs every failed request, which a test that restarts the host causes on purpose. */
const NETWORK_NOISE = /^Failed to load resource|^WebSocket connection to/

/** The host's page, and the steps that a user takes in it. */
export class AppPage {
  readonly page: Page
  /** Uncaught exceptions and `console.error` messages. A test that expects one takes it out. */
  readonly errors: string[] = []

  private constructor(page: Page) {
    this.page = page
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
    page.on('console', (message) => {
      if (message.type() === 'error' && !NETWORK_NOISE.test(message.text())) this.errors.push(message.text())
    })
  }

  static async open(browser: Browser, url: string, options: OpenOptions): Promise<AppPage> {
    const { theme = 'light', language = 'en', session, viewport = { width: 1360, height: 860 } } = options
    const localStorage = session ? [{ name: SESSION_KEY, value: JSON.stringify({ sessionId: session.id }) }] : []
    const context = await browser.newContext({
      colorScheme: theme,
      locale: language === 'zh' ? 'zh-CN' : 'en-US',
      viewport,
      timezoneId: options.timezoneId,
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
      storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
    })
    context.setDefaultTimeout(STEP_TIMEOUT_MS)
    const app = new AppPage(await context.newPage())
    const notice = app.page.getByRole('dialog').getByRole('button', { name: /^(Continue|继续)$/ })
    await app.page.addLocatorHandler(notice, () => notice.click())
    await app.page.goto(url)
    await app.#ready()
    return app
  }

  /** The element that holds a plugin's view. */
  view(plugin: string): Locator {
    return this.page.locator(`[data-kit-view="${plugin}"]`)
  }

  async reload(): Promise<void> {
    await this.page.reload()
    await this.#ready()
  }

  /** Loads the page again on another session. */
  async openSession({ id }: { id: string }): Promise<void> {
    const entry = [SESSION_KEY, JSON.stringify({ sessionId: id })] as const
    await this.page.evaluate(([key, value]) => localStorage.setItem(key, value), entry)
    await this.reload()
  }

  /** Selects a tab of the conversation, and returns the view in it. */
  async openTab(name: string): Promise<Locator> {
    await this.page.getByRole('tab', { name, exact: true }).first().click()
    return this.page.locator('[data-slot="conversation.view"]')
  }

  /** Opens Settings at a section, and returns the dialog. */
  async openSettings(section: string): Promise<Locator> {
    const dialog = this.page.getByRole('dialog', { name: SETTINGS })
    if (!(await dialog.isVisible())) await this.page.locator(SETTINGS_BUTTON).click()
    await dialog.getByRole('navigation').getByRole('button', { name: section, exact: true }).click()
    return dialog
  }

  /** Types a slash command, and returns the answer that it puts on screen. */
  async command(line: string): Promise<Locator> {
    const composer = this.page.locator('[data-composer-seat] textarea')
    const executed = this.page.waitForResponse(/commands\/execute/)
    // The space closes the host's menu of commands, which would take the first Enter.
    await composer.fill(`${line} `)
    await composer.press('Enter')
    return this.answerTo(executed)
  }

  /** Clicks a button of an answer that runs a command, and returns that command's answer. */
  async follow(button: Locator): Promise<Locator> {
    const executed = this.page.waitForResponse(/commands\/execute/)
    await button.click()
    return this.answerTo(executed)
  }

  async answerTo(executed: Promise<Response>): Promise<Locator> {
    const { result } = (await (await executed).json()) as { result: { value: { commandId: string } } }
    const answer = this.page.locator(`[data-answer="${result.value.commandId}"][aria-busy=false]:visible`)
    await answer.waitFor()
    return answer
  }

  /** What axe-core finds serious or critical in the kit's views, a line each. */
  async accessibilityFindings(): Promise<string[]> {
    await this.page.evaluate(axe.source)
    const { violations } = await this.page.evaluate<AxeResults>(
      `axe.run('[data-kit-view]', { resultTypes: ['violations'] })`,
    )
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
      )
  }

  /** Switches the system's colour scheme, which the host follows. */
  async setTheme(theme: 'light' | 'dark'): Promise<void> {
    await this.page.emulateMedia({ colorScheme: theme })
    await this.page.locator(theme === 'dark' ? 'body[data-ds-dark-theme]' : 'body:not([data-ds-dark-theme])').waitFor()
  }

  /** Saves the page, or one element, as `.artifacts/screenshots/<name>.png` and returns that path. */
  async screenshot(name: string, target: Locator | Page = this.page): Promise<string> {
    const path = join(repositoryRoot, '.artifacts', 'screenshots', `${name}.png`)
    await target.screenshot({ path, animations: 'disabled' })
    return path
  }

  /** Closes the page, and throws if it had errors. */
  async close(): Promise<void> {
    const errors = [...this.errors]
    await this.page.context().close()
    if (errors.length > 0) throw new Error(`The page had errors:\n${errors.join('\n')}`)
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close()
  }

  async #ready(): Promise<void> {
    const failure = this.page.getByText('Failed to load plugins')
    await this.page.locator(SETTINGS_BUTTON).or(failure).first().hover({ trial: true })
    if (await failure.isVisible()) throw new Error(await this.page.locator('body').innerText())
  }
}
