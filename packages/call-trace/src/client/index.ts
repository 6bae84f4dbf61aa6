import { clientEntry } from '@dsh-context-kit/dsh-adapter/browser/entry'
import type { BrowserHalf, ClientApply } from '@dsh-context-kit/dsh-adapter/browser/entry'
import { overlay } from '@dsh-context-kit/dsh-adapter/browser/slots'
import { theme } from '@dsh-context-kit/ui/theme'
import { Launcher } from './launcher.tsx'
import { styles } from './styles.ts'

export const half: BrowserHalf = { plugin: 'call-trace', styles: [theme, styles], views: [overlay(Launcher)] }

export const apply: ClientApply = clientEntry([half])
