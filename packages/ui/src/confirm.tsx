import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { useId, useRef } from 'react'
import type { ReactElement } from 'react'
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
  /** The verb on the confirming button. */
  action: string
  /** The dialog stays open while this runs, and shows its error if it fails. */
  onConfirm: () => unknown
}

/** A button that asks before it does something that cannot be undone. */
export function ConfirmButton({ question, detail, action, onConfirm, ...button }: ConfirmProps): ReactElement {
  const t = useTranslate(messages)
  const id = useId()
  const dialog = useRef<HTMLDialogElement>(null)
  const confirm = useAction(async () => {
    await onConfirm()
    dialog.current?.close()
  })
  return (
    <>
      <Button variant="danger" {...button} onClick={() => dialog.current?.showModal()} />
      <dialog
        ref={dialog}
        className="ck-dialog"
        role="alertdialog"
        aria-label={question}
        aria-describedby={id}
        onClose={confirm.reset}
        // The host's Settings dialog closes on any Escape that reaches the document.
        onKeyDown={(event) => event.stopPropagation()}
        onClick={(event) => event.stopPropagation()}
      >
        <h2 className="ck-heading">{question}</h2>
        <p id={id}>{detail}</p>
        <div className="ck-stack">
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
