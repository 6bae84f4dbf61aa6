import { clientEntry } from '@dsh-context-kit/dsh-adapter/browser/entry'
import type { BrowserHalf, ClientApply } from '@dsh-context-kit/dsh-adapter/browser/entry'
import { answerViews } from '@dsh-context-kit/ui/answers'
import { theme } from '@dsh-context-kit/ui/theme'

export const half: BrowserHalf = {
  plugin: 'codex-context',
  styles: [theme],
  views: answerViews(['history', 'notes', 'pin', 'unpin', 'window', 'compact']),
}

export const apply: ClientApply = clientEntry([half])
