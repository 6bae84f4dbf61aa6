import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { Button } from '@dsh-context-kit/ui/controls'
import type { ReactElement } from 'react'
import { messages } from './messages.ts'

/** `page` counts from zero. Shows nothing for a single page. */
export function Pager({
  page,
  pages,
  onChange,
}: {
  page: number
  pages: number
  onChange: (page: number) => void
}): ReactElement | null {
  const t = useTranslate(messages)
  if (pages <= 1) return null
  return (
    <div className="ck-row ks-pager">
      <Button disabled={page === 0} onClick={() => onChange(page - 1)}>
        {t('previous')}
      </Button>
      <span className="ck-muted ck-small ck-number">{t('page', { page: page + 1, pages })}</span>
      <Button disabled={page >= pages - 1} onClick={() => onChange(page + 1)}>
        {t('next')}
      </Button>
    </div>
  )
}
