import { Button } from '@dsh-context-kit/ui/controls'
import { useEffect, useRef, useState } from 'react'
import type { ReactElement } from 'react'
import type { ItemRow } from '../domain/reports.ts'
import { Chevron } from './call-picker.tsx'
import { titleOf, useKit } from './kit.ts'
import type { Reading } from './kit.ts'
import { PagedDiff, PagedText } from './paged-text.tsx'

function address(item: ItemRow | undefined): Pick<ItemRow, 'call' | 'index'> | undefined {
  return item && { call: item.call, index: item.index }
}

/** One item's text, over the list that it was opened from. Escape goes back, and so does the focus. */
export function Reader({
  reading: { item, change, subagent },
  onClose,
}: {
  reading: Reading
  onClose: () => void
}): ReactElement {
  const { t, format, rpc, sessionId } = useKit()
  const frame = useRef<HTMLDivElement>(null)
  const [opener] = useState(() => document.activeElement as HTMLElement | null)
  useEffect(() => {
    frame.current!.focus()
    return () => {
      if (document.activeElement === document.body) opener?.focus()
    }
  }, [opener])

  const title = titleOf(item, t)
  const facts = [
    t(`kind.${item.kind}`),
    t('inSection', { value: t(`section.${item.section}`) }),
    item.sourceKind && t('source', { value: item.sourceKind }),
    item.form && t('form', { value: item.form }),
    item.producer && t('producer', { value: item.producer }),
    (change ? [change.before, change.after] : [item])
      .flatMap((version) => (version ? [t('call', { number: version.call })] : []))
      .join(' → '),
  ]
  return (
    <div
      ref={frame}
      className="tx-panel tx-reader"
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div className="ck-row">
        <Button onClick={onClose}>
          <Chevron pointing="left" />
          {t('back')}
        </Button>
        <h3 className="ck-heading ck-grow ck-truncate">{title}</h3>
        <span className="ck-number">≈{t('tokens', { tokens: format.number(item.tokens) })}</span>
      </div>
      <div className="ck-muted ck-small">{facts.filter(Boolean).join(' · ')}</div>
      {change ? (
        <PagedDiff
          label={title}
          load={(offset, signal) =>
            rpc('diff', { sessionId, before: address(change.before), after: address(change.after), offset }, signal)
          }
        />
      ) : (
        <PagedText
          label={title}
          load={(offset, signal) =>
            rpc('text', { sessionId: subagent ?? sessionId, item: address(item)!, offset }, signal)
          }
        />
      )}
    </div>
  )
}
