import type { BrowserHalf } from '@dsh-context-kit/dsh-adapter/browser/entry'
import { overlay, settingsSection } from '@dsh-context-kit/dsh-adapter/browser/slots'
import { costMessages } from '../../cards/cost-messages.ts'
import { BudgetWarnings } from './budget-warnings.tsx'
import { UsageSection } from './section.tsx'
import { styles } from './styles.ts'

export const usage: Omit<BrowserHalf, 'plugin'> = {
  styles: [styles],
  views: [
    settingsSection({ en: costMessages.en.usage, zh: costMessages.zh.usage }, UsageSection),
    overlay(BudgetWarnings),
  ],
}
