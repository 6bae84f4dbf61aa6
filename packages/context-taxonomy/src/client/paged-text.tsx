/** Long text and long diffs, one bounded page at a time. */
import { Button } from '@dsh-context-kit/ui/controls'
import { useQuery } from '@dsh-context-kit/ui/query'
import { EmptyState, Loaded } from '@dsh-context-kit/ui/states'
import { useState } from 'react'
import type { ReactElement } from 'react'
import type { Omission, TextDiff, TextPage } from '../domain/reports.ts'
import { Chevron } from './call-picker.tsx'
import { useKit } from './kit.ts'

interface PagedProps<Page> {
  label: string
  load: (offset: number, signal: AbortSignal) => Promise<Page>
}

interface PagerProps {
  unit: 'characters' | 'lines'
  start: number
  next: number | undefined
  total: number
  onOffset: (offset: number) => void
}

function Pager({ unit, start, next, total, onOffset }: PagerProps): ReactElement | null {
  const { t, format } = useKit()
  const [size] = useState(next ?? total)
  if (start === 0 && next === undefined) return null
  const range = { from: format.number(start + 1), to: format.number(next ?? total), total: format.number(total) }
  const moves = [
    ['previousPage', 'left', start > 0 ? Math.max(0, start - size) : undefined],
    ['nextPage', 'right', next],
    ['lastPage', 'end', next && total - size],
  ] as const
  return (
    <div className="ck-row">
      <span className="ck-grow ck-muted ck-small ck-number">{t(unit, range)}</span>
      {moves.map(([name, pointing, offset]) => (
        <Button
          key={name}
          aria-label={t(name)}
          title={t(name)}
          disabled={offset === undefined}
          onClick={() => onOffset(offset!)}
        >
          <Chevron pointing={pointing} />
        </Button>
      ))}
    </div>
  )
}

function Omitted({ reason }: { reason: Omission }): ReactElement {
  const { t } = useKit()
  return <EmptyState title={t('omitted')}>{t(`omitted.${reason}`)}</EmptyState>
}

export function PagedText({ label, load }: PagedProps<TextPage>): ReactElement {
  const [offset, setOffset] = useState(0)
  const query = useQuery(offset, (signal) => load(offset, signal), { keepPrevious: true })
  return (
    <Loaded query={query}>
      {(page) =>
        'omitted' in page ? (
          <Omitted reason={page.omitted} />
        ) : (
          <>
            <pre key={page.start} className="ck-code ck-grow" role="region" aria-label={label} tabIndex={0}>
              {page.text}
            </pre>
            <Pager unit="characters" start={page.start} next={page.next} total={page.length} onOffset={setOffset} />
          </>
        )
      }
    </Loaded>
  )
}

const SIGNS = { added: '+', removed: '−', same: ' ', gap: '⋯' }

export function PagedDiff({ label, load }: PagedProps<TextDiff>): ReactElement {
  const { t } = useKit()
  const [offset, setOffset] = useState(0)
  const query = useQuery(offset, (signal) => load(offset, signal), { keepPrevious: true })
  return (
    <Loaded query={query}>
      {(page) => {
        if ('omitted' in page) return <Omitted reason={page.omitted} />
        if (page.rows.every(({ type }) => type === 'gap') && offset === 0) {
          return <EmptyState title={t('sameText')}>{t('sameTextDetail')}</EmptyState>
        }
        const start = (page.next ?? page.total) - page.rows.length
        return (
          <>
            <div key={start} className="ck-code ck-grow tx-diff" role="region" aria-label={label} tabIndex={0}>
              {page.rows.map(({ type, text }, line) => (
                <div key={line} data-type={type}>
                  <span>{SIGNS[type]}</span>
                  <span>{type === 'gap' ? t('unchangedLines', { count: text }) : text}</span>
                </div>
              ))}
            </div>
            <Pager unit="lines" start={start} next={page.next} total={page.total} onOffset={setOffset} />
          </>
        )
      }}
    </Loaded>
  )
}
