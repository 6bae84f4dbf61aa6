import { Badge } from '@dsh-context-kit/ui/controls'
import type { ReactElement, ReactNode } from 'react'
import type { ItemRow } from '../domain/reports.ts'
import type { Category } from '../domain/vocabulary.ts'
import { colorOf, titleOf, useKit } from './kit.ts'

export const ROW_HEIGHT = 30

export function categoriesOf({ composition }: ItemRow): Category[] {
  return Object.keys(composition) as Category[]
}

/** An item's colour, name, kind and source on one line, then whatever its list adds. */
export function ItemLine({
  item,
  lead,
  children,
}: {
  item: ItemRow
  lead?: ReactNode
  children: ReactNode
}): ReactElement {
  const { t } = useKit()
  const title = titleOf(item, t)
  const origin = [item.name !== '' && t(`kind.${item.kind}`), item.sourceKind, item.form].filter(Boolean).join(' · ')
  return (
    <span className="ct-item">
      {lead}
      <i className="ct-dot" style={{ background: colorOf(categoriesOf(item)[0] ?? 'other') }} />
      <span className="ct-item-name">
        <span className="ct-item-title ck-truncate" title={title}>
          {title}
        </span>
        {item.isError && <Badge tone="danger">{t('error')}</Badge>}
        {item.secrets && <Badge tone="warning">{t('secret')}</Badge>}
        <span className="ct-item-origin ck-truncate">{origin}</span>
      </span>
      {children}
    </span>
  )
}
