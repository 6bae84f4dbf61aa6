import { useAction } from '@dsh-context-kit/ui/query'
import { EmptyState, Notice } from '@dsh-context-kit/ui/states'
import { useRef } from 'react'
import type { ReactElement } from 'react'
import type { CallReport, SavingRow } from '../../domain/reports.ts'
import type { ToolScope } from '../../domain/vocabulary.ts'
import { ItemLine } from '../item-line.tsx'
import { useKit } from '../kit.ts'
import type { Reading } from '../kit.ts'
import { SavingGroupView } from './saving-group.tsx'
import { ToolsOff, UnusedTools } from './tools.tsx'

interface SavingsProps {
  report: CallReport
  onRead: (reading: Reading) => void
  onChanged: () => void
}

export function SavingsPanel({ report, onRead, onChanged }: SavingsProps): ReactElement {
  const { t, format, rpc, sessionId } = useKit()
  const frame = useRef<HTMLDivElement>(null)
  const change = useAction(async (scope: ToolScope, tools: string[], off: boolean) => {
    try {
      await rpc('switchTools', { sessionId, scope, tools, off })
      onChanged()
    } finally {
      // The result shows at the top, and the button that was pressed goes away.
      frame.current?.focus()
      frame.current?.scrollTo(0, 0)
    }
  })
  const resultRow =
    (label: 'copies' | 'repliesAgo') =>
    ({ item, tokens, count = 0 }: SavingRow): ReactElement => (
      <button key={item.index} type="button" className="tx-row-button" onClick={() => onRead({ item })}>
        <ItemLine item={item}>
          <span className="ck-muted ck-small ck-number">{t(label, { count })}</span>
          <span className="tx-tokens">{format.number(tokens)}</span>
        </ItemLine>
      </button>
    )
  if (report.toolsOff.length === 0 && Object.values(report.savings).every(({ count }) => count === 0)) {
    return <EmptyState title={t('noSavings')}>{t('noSavingsDetail')}</EmptyState>
  }
  return (
    <div ref={frame} className="tx-savings ck-grow ck-scroll" tabIndex={-1}>
      {change.error !== undefined && <Notice tone="danger">{change.error}</Notice>}
      <ToolsOff report={report} onSwitch={change.run} />
      <UnusedTools report={report} onSwitch={change.run} />
      <SavingGroupView name="largeOldResults" report={report} row={resultRow('repliesAgo')} />
      <SavingGroupView name="repeatedResults" report={report} row={resultRow('copies')} />
      <p className="tx-notes">{t('savingsNote')}</p>
    </div>
  )
}
