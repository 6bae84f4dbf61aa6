import type { BrowserHalf } from '@dsh-context-kit/dsh-adapter/browser/entry'
import { overlay, turnFooter } from '@dsh-context-kit/dsh-adapter/browser/slots'
import { theme } from '@dsh-context-kit/ui/theme'
import { claims } from './known-changes.ts'
import { styles } from './styles.ts'
import { TurnChanges } from './turn-changes.tsx'
import { Watcher } from './watcher.tsx'

export const half: BrowserHalf = {
  plugin: 'agent-rewind',
  styles: [theme, styles],
  views: [overlay(Watcher), turnFooter(claims, TurnChanges)],
}
