export { AppPage } from './browser/app-page.ts'
export type { Appearance } from './browser/app-page.ts'
export { TestBrowser } from './browser/test-browser.ts'
export type { Locator, Page } from 'playwright-core'
