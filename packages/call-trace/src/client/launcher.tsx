import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { Button } from '@dsh-context-kit/ui/controls'
import { useRef, useState } from 'react'
import type { ReactElement } from 'react'
import { messages } from './messages.ts'
import { Panel } from './panel.tsx'

const OPEN_KEY = 'dsh-context-kit.call-trace.open'

/** The button, and the panel while it is open. A closed panel asks the server nothing. */
export function Launcher(): ReactElement {
  const t = useTranslate(messages)
  const home = useRef<HTMLDivElement>(null)
  const [open, setOpen] = useState(() => localStorage.getItem(OPEN_KEY) === 'true')
  const show = (value: boolean): void => {
    setOpen(value)
    localStorage.setItem(OPEN_KEY, String(value))
  }
  const close = (): void => {
    home.current?.querySelector('button')?.focus()
    show(false)
  }
  return (
    <>
      <div ref={home} className="tr-launcher">
        <Button variant="ghost" aria-expanded={open} onClick={() => show(!open)}>
          <svg
            width="14"
            height="14"
            viewBox="0 0 14 14"
            fill="none"
            stroke="currentColor"
            strokeWidth="1.3"
            strokeLinecap="round"
            aria-hidden
          >
            <path d="M1.5 2.5h8M3 2.5v7a2 2 0 0 0 2 2h5M3 5a2 2 0 0 0 2 2h7.5" />
          </svg>
          {t('title')}
        </Button>
      </div>
      {open && <Panel onClose={close} />}
    </>
  )
}
