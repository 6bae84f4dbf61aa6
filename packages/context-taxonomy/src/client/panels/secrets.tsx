import { Badge } from '@dsh-context-kit/ui/controls'
import { EmptyState } from '@dsh-context-kit/ui/states'
import { VirtualList } from '@dsh-context-kit/ui/virtual-list'
import type { ReactElement } from 'react'
import type { CallReport } from '../../domain/reports.ts'
import { ItemLine, ROW_HEIGHT } from '../item-line.tsx'
import { useKit } from '../kit.ts'
import type { Reading } from '../kit.ts'

export function SecretsPanel({
  report,
  onRead,
}: {
  report: CallReport
  onRead: (reading: Reading) => void
}): ReactElement {
  const { t } = useKit()
  const { count, rows } = report.secrets
  if (count === 0) return <EmptyState title={t('noSecrets')}>{t('noSecretsDetail')}</EmptyState>
  return (
    <>
      <div className="tx-verdict" data-tone="warning">
        <div>
          <h3 className="ck-heading">{t('secretsFound', { count })}</h3>
          <p>
            {t('secretsAdvice')} {rows.length < count && t('onlyNewest', { count: rows.length })}
          </p>
        </div>
      </div>
      <VirtualList
        label={t('panel.secrets')}
        items={rows}
        itemKey={({ item, subagent }) => `${subagent}:${item.call}:${item.index}`}
        rowHeight={ROW_HEIGHT}
        onSelect={({ item, subagent }) => onRead({ item, subagent })}
      >
        {({ item, firstCall: first, lastCall: last, subagent }) => (
          <ItemLine item={{ ...item, secrets: undefined }}>
            <span className="tx-kinds">
              {subagent !== undefined && <Badge tone="info">{t('subagent')}</Badge>}
              {Object.entries(item.secrets!).map(([kind, times]) => (
                <Badge key={kind} tone="warning">
                  {times > 1 ? `${kind} ×${times}` : kind}
                </Badge>
              ))}
            </span>
            <span className="ck-muted ck-small ck-number">
              {t(first === last ? 'sentIn' : 'sentInRange', { first, last })}
            </span>
          </ItemLine>
        )}
      </VirtualList>
    </>
  )
}
