import { useCommands } from '@dsh-context-kit/dsh-adapter/browser/commands'
import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { focusComposer } from '@dsh-context-kit/dsh-adapter/browser/navigation'
import { ConfirmButton } from '@dsh-context-kit/ui/confirm'
import { Button } from '@dsh-context-kit/ui/controls'
import { useAction } from '@dsh-context-kit/ui/query'
import { Notice } from '@dsh-context-kit/ui/states'
import { useEffect, useRef } from 'react'
import type { ReactElement } from 'react'
import { fileMessages } from '../cards/files.ts'
import type { Move } from '../protocol.ts'
import { messages } from './messages.ts'
import { Report } from './report.tsx'

/** Says, in the session that an undo or a rewind made, what was done. */
export function MoveNotice({ move, dismiss }: { move: Move; dismiss: () => void }): ReactElement {
  const { sessionId, turn, files } = move
  const t = useTranslate(messages)
  const f = useTranslate(fileMessages)
  const commands = useCommands()
  const section = useRef<HTMLElement>(null)
  // The button that led here went with the old session. Someone who is typing keeps the composer.
  useEffect(() => {
    if (document.activeElement === document.body) section.current?.focus()
  }, [])
  const close = (): void => {
    dismiss()
    // A dialog that is still open would keep the focus in.
    setTimeout(focusComposer)
  }
  const running = useAction(async (line: string) => {
    await commands.run(sessionId, line)
    close()
  })
  return (
    <section
      ref={section}
      className="ck-card ck-stack ck-undo-notice"
      role="status"
      aria-label={t('newSession')}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <div className="ck-row">
        <h2 className="ck-heading ck-grow">{t(turn === 0 ? 'backAtStart' : 'backAtTurn', { turn })}</h2>
        <Button variant="ghost" onClick={close}>
          {t('dismiss')}
        </Button>
      </div>
      {files ? <Report files={files} isDone /> : <div className="ck-muted ck-small">{t('filesUntouched')}</div>}
      {files && files.restored.count + files.deleted.count + files.left.count > 0 && (
        <div className="ck-row ck-wrap">
          {files.restored.count + files.deleted.count > 0 && (
            <Button onClick={() => running.run('/redo')}>{t('redo')}</Button>
          )}
          {files.left.count > 0 && (
            <ConfirmButton
              variant="outline"
              question={f('forceQuestion')}
              detail={f('forceDetail')}
              action={f('force')}
              onConfirm={() => running.run(`/undo finish force turn=${turn + 1}`)}
            >
              {f('force')}
            </ConfirmButton>
          )}
        </div>
      )}
      {running.error !== undefined && <Notice tone="danger">{running.error}</Notice>}
    </section>
  )
}
