import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import type { ReactElement } from 'react'
import type { FilesReport } from '../domain/undo/report.ts'
import { messages } from './messages.ts'

/** What a restore did to files, or would do. */
export function Report({ files, isDone = false }: { files: FilesReport; isDone?: boolean }): ReactElement {
  const t = useTranslate(messages)
  const groups = [
    [isDone ? 'restored' : 'toRestore', files.restored, false],
    [isDone ? 'removed' : 'toRemove', files.deleted, false],
    ['left', files.left, true],
    ['forced', files.forced, true],
    ['uncovered', files.uncovered, true],
    ['commits', files.commits, true],
    ['otherSessions', files.otherSessions, true],
  ] as const
  const shown = groups.filter(([, { count }]) => count > 0)
  return (
    <div className="ck-stack ck-undo-report" tabIndex={0} role="group" aria-label={t('files')}>
      {shown.map(([heading, { paths, count }, isWarning]) => (
        <div key={heading} className="ck-undo-group" data-warning={isWarning}>
          <div>{t(heading, { count })}</div>
          <ul>
            {paths.map((path) => (
              <li key={path}>{path}</li>
            ))}
            {count > paths.length && <li>{t('more', { count: count - paths.length })}</li>}
          </ul>
        </div>
      ))}
      {files.unrecordedTurns.length > 0 && (
        <div className="ck-undo-group" data-warning>
          {t('unrecorded', { turns: files.unrecordedTurns.join(', ') })}
        </div>
      )}
      {shown.length === 0 && <div>{t('nothing')}</div>}
    </div>
  )
}
