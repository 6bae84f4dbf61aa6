import type { BrowserHalf } from '@dsh-context-kit/dsh-adapter/browser/entry'

export const usage: Omit<BrowserHalf, 'plugin'> = { styles: [], views: [] }
