import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { useId, useRef, useState } from 'react'
import type { ReactElement, ReactNode } from 'react'
import { Button } from './controls.tsx'
import type { ButtonProps } from './controls.tsx'
import { messages } from './messages.ts'
import { useAction } from './query.ts'
import { Notice } from './states.tsx'

interface ConfirmProps extends Omit<ButtonProps, 'onClick'> {
  /** "Delete this document?" */
  question: string
  /** What will be lost. */
  detail: string
  /** Shown under the detail, and mounted only while the dialog is open. */
  more?: ReactNode
  /** The verb on the confirming button. */
  action: string
  /** The dialog stays open while this runs, and shows its error if it fails. */
  onConfirm: () => unknown
}

/** A button that asks before it does something that cannot be undone. */
export function ConfirmButton({ question, detail, more, action, onConfirm, ...button }: ConfirmProps): ReactElement {
  const t = useTranslate(messages)
  const id = useId()
  const dialog = useRef<HTMLDialogElement>(null)
  const [isOpen, setIsOpen] = useState(false)
  const confirm = useAction(async () => {
    await onConfirm()
    dialog.current?.close()
  })
  return (
    <>
      <Button
        variant="danger"
        {...button}
        onClick={() => {
          setIsOpen(true)
          dialog.current?.showModal()
        }}
      />
      <dialog
        ref={dialog}
        className="ck-dialog"
        role="alertdialog"
        aria-label={question}
        aria-describedby={id}
        // This event comes a frame late, when the dialog may be open again.
        onClose={({ currentTarget }) => {
          setIsOpen(currentTarget.open)
          confirm.reset()
        }}
        // The host's Settings dialog closes on any Escape that reaches the document.
        onKeyDown={(event) => event.stopPropagation()}
        onClick={(event) => event.stopPropagation()}
      >
        <h2 className="ck-heading">{question}</h2>
        <p id={id}>{detail}</p>
        <div className="ck-stack">
          {isOpen && more}
          {confirm.error !== undefined && <Notice tone="danger">{confirm.error}</Notice>}
          <div className="ck-row">
            <Button onClick={() => dialog.current?.close()}>{t('cancel')}</Button>
            <Button variant="danger" aria-busy={confirm.pending} onClick={() => confirm.run()}>
              {action}
            </Button>
          </div>
        </div>
      </dialog>
    </>
  )
}
