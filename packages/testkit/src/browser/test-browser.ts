import { chromium } from 'playwright-core'
import type { Browser, Page } from 'playwright-core'
import { AppPage } from './app-page.ts'
import type { OpenOptions } from './app-page.ts'
import { chromiumPath } from './chromium.ts'

/** A headless Chromium. Share one among the tests of a file; each page that it opens has storage of its own. */
export class TestBrowser {
  readonly #browser: Browser

  private constructor(browser: Browser) {
    this.#browser = browser
  }

  static async launch(): Promise<TestBrowser> {
    const args = ['--disable-gpu', '--disable-quic']
    return new TestBrowser(await chromium.launch({ executablePath: await chromiumPath(), args }))
  }

  /** The host's page, past its first-run notice. Use it with `await using`, which fails the test on a page error. */
  open(host: { url: string }, options: OpenOptions = {}): Promise<AppPage> {
    return AppPage.open(this.#browser, host.url, options)
  }

  /** A page with nothing in it, for a test that plays the host's page itself. */
  blankPage(): Promise<Page> {
    return this.#browser.newPage()
  }

  close(): Promise<void> {
    return this.#browser.close()
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close()
  }
}
