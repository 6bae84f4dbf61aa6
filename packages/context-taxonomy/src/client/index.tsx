import { clientEntry } from '@dsh-context-kit/dsh-adapter/browser/entry'
import type { BrowserHalf, ClientApply } from '@dsh-context-kit/dsh-adapter/browser/entry'
import { conversationTab } from '@dsh-context-kit/dsh-adapter/browser/slots'
import { answerViews } from '@dsh-context-kit/ui/answers'
import { theme } from '@dsh-context-kit/ui/theme'
import { styles } from './styles.ts'
import { TaxonomyTab } from './tab.tsx'
import { usage } from './usage/index.ts'

export const half: BrowserHalf = {
  plugin: 'context-taxonomy',
  styles: [theme, styles, ...usage.styles],
  views: [
    conversationTab({ en: 'Context Taxonomy', zh: '上下文分类' }, TaxonomyTab),
    ...usage.views,
    ...answerViews(['context', 'cost']),
  ],
}

export const apply: ClientApply = clientEntry([half])
