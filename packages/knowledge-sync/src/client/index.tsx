import { clientEntry } from '@dsh-context-kit/dsh-adapter/browser/entry'
import type { BrowserHalf, ClientApply } from '@dsh-context-kit/dsh-adapter/browser/entry'
import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { settingsSection } from '@dsh-context-kit/dsh-adapter/browser/slots'
import { Tabs } from '@dsh-context-kit/ui/controls'
import { theme } from '@dsh-context-kit/ui/theme'
import { useState } from 'react'
import type { ReactElement } from 'react'
import { PLUGIN } from '../domain/vocabulary.ts'
import { ConfigTab } from './config-tab.tsx'
import { DocumentsTab } from './documents-tab.tsx'
import { messages } from './messages.ts'
import { styles } from './styles.ts'

const TABS = ['documents', 'config'] as const

function KnowledgeSection(): ReactElement {
  const t = useTranslate(messages)
  const [tab, setTab] = useState<(typeof TABS)[number]>('documents')
  // Both stay mounted, so a look at the other tab loses no unsaved text.
  return (
    <div className="ck-stack ck-grow ks-section">
      <Tabs
        label={t('section')}
        options={TABS.map((value) => ({ value, label: t(value) }))}
        value={tab}
        onChange={setTab}
      />
      <div role="tabpanel" aria-label={t('documents')} className="ck-stack ck-grow" hidden={tab !== 'documents'}>
        <DocumentsTab visible={tab === 'documents'} />
      </div>
      <div role="tabpanel" aria-label={t('config')} className="ck-stack ck-grow" hidden={tab !== 'config'}>
        <ConfigTab />
      </div>
    </div>
  )
}

export const half: BrowserHalf = {
  plugin: PLUGIN,
  styles: [theme, styles],
  views: [settingsSection({ en: messages.en.section, zh: messages.zh.section }, KnowledgeSection)],
}

export const apply: ClientApply = clientEntry([half])
