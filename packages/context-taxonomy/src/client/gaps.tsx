/** Saying what is not there, and why. */
import { EmptyState, Notice } from '@dsh-context-kit/ui/states'
import type { ReactElement } from 'react'
import type { Overview } from '../domain/reports.ts'
import { useKit } from './kit.ts'
import type { Kit } from './kit.ts'

const LISTED_GAPS = 3

function describeDrops({ dropped, retentionDays }: Overview, t: Kit['t']): string {
  const sentences = dropped.slice(-LISTED_GAPS).map(({ from, to, reason }) =>
    t(from === to ? 'droppedOne' : 'droppedRange', {
      from,
      to,
      reason: t(`drop.${reason}`, { days: retentionDays }),
    }),
  )
  if (dropped.length > LISTED_GAPS) sentences.push(t('droppedEarlier', { count: dropped.length - LISTED_GAPS }))
  return sentences.join(' ')
}

function Faults({ overview: { damaged, fault } }: { overview: Overview }): ReactElement {
  const { t } = useKit()
  return (
    <>
      {fault !== undefined && <Notice tone="danger">{t('fault', { reason: fault })}</Notice>}
      {damaged && <Notice tone="warning">{t('damaged')}</Notice>}
    </>
  )
}

export function Gaps({ overview }: { overview: Overview }): ReactElement {
  const { t } = useKit()
  return (
    <>
      <Faults overview={overview} />
      {overview.dropped.length > 0 && <Notice>{describeDrops(overview, t)}</Notice>}
    </>
  )
}

export function NoCaptures({ overview }: { overview: Overview }): ReactElement {
  const { t } = useKit()
  const reason = overview.dropped.at(-1)?.reason
  const title = reason === 'expired' ? 'emptyExpired' : reason === 'deleted' ? 'emptyDeleted' : 'emptyDropped'
  return (
    <>
      <Faults overview={overview} />
      <EmptyState title={t(reason ? title : 'empty')}>
        {reason ? `${describeDrops(overview, t)} ${t('nextIsCaptured')}` : t('emptyDetail')}
      </EmptyState>
    </>
  )
}
