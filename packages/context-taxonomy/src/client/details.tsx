import { Badge, Tabs } from '@dsh-context-kit/ui/controls'
import { Notice } from '@dsh-context-kit/ui/states'
import { useEffect, useState } from 'react'
import type { ReactElement, ReactNode } from 'react'
import type { CallReport, CallRow } from '../domain/reports.ts'
import type { Category } from '../domain/vocabulary.ts'
import { useKit } from './kit.ts'
import type { Reading } from './kit.ts'
import { ChangesPanel } from './panels/changes.tsx'
import { ItemsPanel } from './panels/items.tsx'
import { JsonPanel } from './panels/json.tsx'
import { SavingsPanel } from './panels/savings.tsx'
import { SecretsPanel } from './panels/secrets.tsx'
import { Reader } from './reader.tsx'

const PANELS = ['items', 'changes', 'savings', 'secrets', 'json'] as const
export type Panel = (typeof PANELS)[number]

interface DetailsProps {
  report: CallReport
  calls: readonly CallRow[]
  panel: Panel
  onPanel: (panel: Panel) => void
  category: Category | undefined
  onCategory: (category: undefined) => void
  /** Something that the report tells of has been changed from here. */
  onChanged: () => void
  /** Asks to stay on this call when later ones arrive. */
  onHold: () => void
}

export function Details(props: DetailsProps): ReactElement {
  const { report, calls, panel, onPanel, category, onCategory, onChanged, onHold } = props
  const { t, format } = useKit()
  const [reading, setReading] = useState<Reading>()
  const isLatest = report.number === calls.at(-1)!.number
  // A new call arriving does not take away what the user is reading; going to another call does.
  const [wasLatest, setWasLatest] = useState(isLatest)
  useEffect(() => setReading(undefined), [panel, category])
  useEffect(() => {
    if (!isLatest || !wasLatest) setReading(undefined)
    setWasLatest(isLatest)
  }, [report.number])

  const saved = report.savings.unusedTools.tokens + report.savings.largeOldResults.tokens
  const badges: Partial<Record<Panel, ReactNode>> = {
    changes: report.cache.isBreak && <Badge tone="danger">{t('cacheBreak')}</Badge>,
    savings: saved > 0 && <Badge tone="success">{format.tokens(saved)}</Badge>,
    secrets: report.secrets.count > 0 && <Badge tone="warning">{format.number(report.secrets.count)}</Badge>,
  }
  const options = PANELS.map((value) => ({
    value,
    label: (
      <span className="tx-tab-label">
        {t(`panel.${value}`)} {badges[value]}
      </span>
    ),
  }))
  return (
    <>
      <Tabs label={t('panels')} options={options} value={panel} onChange={onPanel} />
      {report.summaryOnly && <Notice tone="warning">{t('summaryOnly', { size: format.bytes(report.bytes) })}</Notice>}
      {report.predatesCut && <Notice tone="info">{t('predatesCut')}</Notice>}
      {report.fault !== undefined && <Notice tone="warning">{t('leftOut', { reason: report.fault })}</Notice>}
      <div className="tx-panels" role="tabpanel" aria-label={t(`panel.${panel}`)}>
        {/* It stays mounted under the reader, so its scroll position and filter are there on the way back. */}
        <div className="tx-panel" data-covered={reading !== undefined}>
          {panel === 'items' && (
            <ItemsPanel report={report} category={category} onCategory={onCategory} onRead={setReading} />
          )}
          {panel === 'changes' && (
            <ChangesPanel key={report.number} report={report} calls={calls} onRead={setReading} onHold={onHold} />
          )}
          {panel === 'savings' && <SavingsPanel report={report} onRead={setReading} onChanged={onChanged} />}
          {panel === 'secrets' && <SecretsPanel report={report} onRead={setReading} />}
          {panel === 'json' && <JsonPanel key={report.number} call={report.number} />}
        </div>
        {reading && <Reader reading={reading} onClose={() => setReading(undefined)} />}
      </div>
    </>
  )
}
