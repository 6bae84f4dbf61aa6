import { Button } from '@dsh-context-kit/ui/controls'
import { EmptyState } from '@dsh-context-kit/ui/states'
import { useState } from 'react'
import type { ReactElement } from 'react'
import type { CallReport, SavingGroup } from '../../domain/reports.ts'
import { ItemLine } from '../item-line.tsx'
import { useKit } from '../kit.ts'
import type { Reading } from '../kit.ts'

type GroupName = keyof CallReport['savings']
type OnRead = (reading: Reading) => void

const FIRST_ROWS = 3

function Group({ name, group, onRead }: { name: GroupName; group: SavingGroup; onRead: OnRead }): ReactElement {
  const { t, format } = useKit()
  const [expanded, setExpanded] = useState(false)
  const rows = expanded ? group.rows : group.rows.slice(0, FIRST_ROWS)
  return (
    <section className="tx-saving" aria-label={t(name)}>
      <header className="ck-row">
        <h3 className="ck-heading ck-grow">{t(name)}</h3>
        <b className="ck-number">{t('perCall', { tokens: format.number(group.tokens) })}</b>
      </header>
      <p>{t(`${name}Advice`)}</p>
      {rows.map(({ item, tokens, count }) => (
        <button key={item.index} type="button" className="tx-row-button" onClick={() => onRead({ item })}>
          <ItemLine item={item}>
            {count !== undefined && (
              <span className="ck-muted ck-small ck-number">
                {t(name === 'repeatedResults' ? 'copies' : 'repliesAgo', { count })}
              </span>
            )}
            <span className="tx-tokens">{format.number(tokens)}</span>
          </ItemLine>
        </button>
      ))}
      {rows.length < group.rows.length && (
        <Button variant="ghost" className="tx-link" onClick={() => setExpanded(true)}>
          {t('showAll', { count: group.rows.length - rows.length })}
        </Button>
      )}
      {expanded && rows.length < group.count && <p>{t('onlyLargest', { count: rows.length })}</p>}
    </section>
  )
}

export function SavingsPanel({ report, onRead }: { report: CallReport; onRead: OnRead }): ReactElement {
  const { t } = useKit()
  const groups = (Object.entries(report.savings) as [GroupName, SavingGroup][])
    .filter(([, { count }]) => count > 0)
    .sort(([, a], [, b]) => b.tokens - a.tokens)
  if (groups.length === 0) return <EmptyState title={t('noSavings')}>{t('noSavingsDetail')}</EmptyState>
  return (
    <div className="ck-grow ck-scroll">
      {groups.map(([name, group]) => (
        <Group key={name} name={name} group={group} onRead={onRead} />
      ))}
    </div>
  )
}
