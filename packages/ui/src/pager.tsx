import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import type { ReactElement } from 'react'
import { Button } from './controls.tsx'
import { messages } from './messages.ts'

interface PagerProps {
  offset: number
  size: number
  count: number
  onChange: (offset: number) => void
}

export function Pager({ offset, size, count, onChange }: PagerProps): ReactElement | null {
  const t = useTranslate(messages)
  if (offset === 0 && count <= size) return null
  const step = (label: string, target: number, isPossible: boolean): ReactElement => (
    <Button disabled={!isPossible} onClick={() => onChange(target)}>
      {label}
    </Button>
  )
  return (
    <div className="ck-row ck-wrap">
      <span className="ck-grow ck-muted ck-small ck-number" role="status">
        {t('pageOf', { from: offset + 1, to: Math.min(count, offset + size), total: count })}
      </span>
      {step(t('previous'), Math.max(0, offset - size), offset > 0)}
      {step(t('next'), offset + size, offset + size < count)}
    </div>
  )
}
