import { clientEntry } from '@dsh-context-kit/dsh-adapter/browser/entry'
import type { BrowserHalf, ClientApply } from '@dsh-context-kit/dsh-adapter/browser/entry'
import { overlay } from '@dsh-context-kit/dsh-adapter/browser/slots'
import { answerViews } from '@dsh-context-kit/ui/answers'
import { theme } from '@dsh-context-kit/ui/theme'
import { Launcher } from './launcher.tsx'
import { styles } from './styles.ts'

export const half: BrowserHalf = {
  plugin: 'call-trace',
  styles: [theme, styles],
  views: [overlay(Launcher), ...answerViews(['trace'])],
}

export const apply: ClientApply = clientEntry([half])
