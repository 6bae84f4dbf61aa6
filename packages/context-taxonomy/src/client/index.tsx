import { clientEntry } from '@dsh-context-kit/dsh-adapter/browser/entry'
import type { BrowserHalf, ClientApply } from '@dsh-context-kit/dsh-adapter/browser/entry'
import { conversationTab } from '@dsh-context-kit/dsh-adapter/browser/slots'
import { theme } from '@dsh-context-kit/ui/theme'
import { styles } from './styles.ts'
import { TAB_LABEL } from './tab-label.ts'
import { TaxonomyTab } from './tab.tsx'
import { usage } from './usage/index.ts'

export const half: BrowserHalf = {
  plugin: 'context-taxonomy',
  styles: [theme, styles, ...usage.styles],
  views: [conversationTab(TAB_LABEL, TaxonomyTab), ...usage.views],
}

export const apply: ClientApply = clientEntry([half])
