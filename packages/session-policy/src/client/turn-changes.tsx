import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { useRpc } from '@dsh-context-kit/dsh-adapter/browser/rpc'
import { useSessionSummary } from '@dsh-context-kit/dsh-adapter/browser/sessions'
import type { TurnFooterProps } from '@dsh-context-kit/dsh-adapter/browser/slots'
import { ConfirmButton } from '@dsh-context-kit/ui/confirm'
import { Badge, Button } from '@dsh-context-kit/ui/controls'
import { usePlace } from '@dsh-context-kit/ui/place'
import { useQuery } from '@dsh-context-kit/ui/query'
import { Loaded } from '@dsh-context-kit/ui/states'
import type { ReactElement } from 'react'
import type { ChangedFile, UndoProtocol } from '../protocol.ts'
import { useKnownChanges } from './known-changes.ts'
import { messages } from './messages.ts'
import { Report } from './report.tsx'

const FIRST_FILES = 5
const TONES = { added: 'success', deleted: 'danger', modified: 'neutral', mode: 'neutral' } as const

type Turn = Omit<TurnFooterProps, 'openFile'>

function Diff(request: Turn & { path: string }): ReactElement {
  const t = useTranslate(messages)
  const rpc = useRpc<UndoProtocol>()
  return (
    <Loaded query={useQuery(request, (signal) => rpc('diff', request, signal))}>
      {({ patch, isClipped, modes }) => (
        <>
          {modes && <div className="ck-muted">{t('modes', { from: modes[0], to: modes[1] })}</div>}
          {patch === '' && !modes && <div className="ck-muted">{t('noText')}</div>}
          {patch !== '' && (
            <pre className="ck-code ck-undo-diff" tabIndex={0}>
              {patch
                .replace(/\n$/, '')
                .split('\n')
                .map((line, index) => (
                  <div key={index} data-sign={line[0]}>
                    {line}
                  </div>
                ))}
            </pre>
          )}
          {isClipped && <div className="ck-muted">{t('clipped')}</div>}
        </>
      )}
    </Loaded>
  )
}

function FileRow({ file: { path, change }, openFile, ...turn }: TurnFooterProps & { file: ChangedFile }): ReactElement {
  const t = useTranslate(messages)
  const [isOpen, setIsOpen] = usePlace(`undo/${turn.sessionId}/${turn.turn}/diff/${path}`, false)
  return (
    <li>
      <div className="ck-row">
        <button
          type="button"
          className="ck-row ck-grow ck-undo-file"
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          <span className="ck-grow">{path}</span>
          <Badge tone={TONES[change]}>{t(change)}</Badge>
        </button>
        <Button
          variant="ghost"
          disabled={change === 'deleted'}
          aria-label={t('openFile', { path })}
          onClick={() => openFile(path)}
        >
          {t('open')}
        </Button>
      </div>
      {isOpen && <Diff {...turn} path={path} />}
    </li>
  )
}

function Preview(request: Turn): ReactElement {
  const rpc = useRpc<UndoProtocol>()
  return (
    <Loaded query={useQuery(request, (signal) => rpc('preview', request, signal))}>
      {(files) => <Report files={files} />}
    </Loaded>
  )
}

export function TurnChanges(props: TurnFooterProps): ReactElement | null {
  const { sessionId, turn } = props
  const t = useTranslate(messages)
  const rpc = useRpc<UndoProtocol>()
  const known = useKnownChanges()
  const isRunning = useSessionSummary(sessionId)?.running
  const [showsAll, setShowsAll] = usePlace(`undo/${sessionId}/${turn}/all`, false)
  const changed = known?.turns.find((one) => one.turn === turn)
  if (!known || !changed) return null

  const { fileCount, isUndone } = changed
  const files = showsAll ? changed.files : changed.files.slice(0, FIRST_FILES)
  const title = t('changed', { count: fileCount })
  return (
    <section className="ck-card ck-undo-turn" aria-label={t('changesOf', { turn })}>
      <div className="ck-row">
        <h3 className="ck-heading ck-grow">{title}</h3>
        {isUndone ? (
          <Badge tone="warning">{t('undone')}</Badge>
        ) : (
          <ConfirmButton
            variant="outline"
            disabled={isRunning}
            question={t(known.lastTurn > turn ? 'undoThese' : 'undoThis')}
            detail={t('undoDetail')}
            more={<Preview sessionId={sessionId} turn={turn} />}
            action={t('undo')}
            onConfirm={() => rpc('undo', { sessionId, turn })}
          >
            {t('undoToHere')}
          </ConfirmButton>
        )}
      </div>
      <ul>
        {files.map((file) => (
          <FileRow key={file.path} file={file} {...props} />
        ))}
      </ul>
      {showsAll && fileCount > files.length && (
        <div className="ck-muted">{t('more', { count: fileCount - files.length })}</div>
      )}
      {fileCount > FIRST_FILES && (
        <Button variant="ghost" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('showFewer') : t('showMore', { count: fileCount - files.length })}
        </Button>
      )}
    </section>
  )
}
