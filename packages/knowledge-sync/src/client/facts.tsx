import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { Badge } from '@dsh-context-kit/ui/controls'
import type { Formats } from '@dsh-context-kit/ui/format'
import type { ReactElement } from 'react'
import type { Summary } from '../domain/document.ts'
import { messages } from './messages.ts'

const TONES = { raw: 'neutral', note: 'info', distilled: 'success' } as const

/** One line with a document's type, standing, date and tags. */
export function Facts({ summary, formats }: { summary: Omit<Summary, 'snippet'>; formats: Formats }): ReactElement {
  const t = useTranslate(messages)
  const { type, created, tags, changedFiles, supersededBy } = summary
  return (
    <span className="ck-row ck-muted ck-small">
      <Badge tone={TONES[type]}>{t(type)}</Badge>
      {supersededBy?.type === 'distilled' && <Badge>{t('summarised')}</Badge>}
      {supersededBy && supersededBy.type !== 'distilled' && <Badge tone="warning">{t('superseded')}</Badge>}
      {changedFiles.length > 0 && <Badge tone="warning">{t('stale')}</Badge>}
      <span className="ck-number">{formats.date(created)}</span>
      <span className="ck-truncate">{tags.map((tag) => `#${tag}`).join(' ')}</span>
    </span>
  )
}
