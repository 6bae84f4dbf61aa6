import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { useRpc } from '@dsh-context-kit/dsh-adapter/browser/rpc'
import { ConfirmButton } from '@dsh-context-kit/ui/confirm'
import { Button } from '@dsh-context-kit/ui/controls'
import { useFormats } from '@dsh-context-kit/ui/format'
import { useQuery } from '@dsh-context-kit/ui/query'
import { Loaded, Notice } from '@dsh-context-kit/ui/states'
import { useState } from 'react'
import type { ReactElement } from 'react'
import type { KnowledgeProtocol, OpenDocument } from '../protocol.ts'
import { Editor } from './editor.tsx'
import { Facts } from './facts.tsx'
import { Markdown } from './markdown.tsx'
import { markdownPages } from './markdown-pages.ts'
import { messages } from './messages.ts'
import { Pager } from './pager.tsx'

/** Opens another document, or the list. */
type Open = (id: string | undefined) => void

function Reader({ document, onOpen }: { document: OpenDocument; onOpen: Open }): ReactElement {
  const t = useTranslate(messages)
  const formats = useFormats()
  const [page, setPage] = useState(0)
  const { title, path, body, changedFiles, supersededBy, warning } = document
  const pages = markdownPages(body)
  return (
    <>
      <article key={page} className="ck-grow ck-scroll ks-article" tabIndex={0} aria-label={title}>
        <header className="ck-stack">
          <h2>{title}</h2>
          <Facts summary={document} formats={formats} />
          <code className="ck-muted">{path}</code>
          {supersededBy && (
            <Notice tone={supersededBy.type === 'distilled' ? 'info' : 'warning'}>
              <span className="ck-row">
                <span className="ck-grow">
                  {t(supersededBy.type === 'distilled' ? 'summarisedNotice' : 'supersededNotice')}
                </span>
                <Button onClick={() => onOpen(supersededBy.id)}>{t('openSuccessor')}</Button>
              </span>
            </Notice>
          )}
          {changedFiles.length > 0 && (
            <Notice tone="warning">
              {t('staleNotice')}
              {changedFiles.map((file) => (
                <div key={file.path}>
                  <code>{file.path}</code> · {t(file.change)}
                </div>
              ))}
            </Notice>
          )}
          {warning && <Notice tone="warning">{warning}</Notice>}
        </header>
        <Markdown text={pages[page] ?? ''} />
      </article>
      <Pager page={page} pages={pages.length} onChange={setPage} />
    </>
  )
}

export function DocumentView({ workspace, id, onOpen }: { workspace: string; id: string; onOpen: Open }): ReactElement {
  const t = useTranslate(messages)
  const rpc = useRpc<KnowledgeProtocol>()
  const [isEditing, setEditing] = useState(false)
  const query = useQuery(id, (signal) => rpc('read', { workspace, id }, signal), { enabled: !isEditing })
  const { data } = query
  if (isEditing && data) return <Editor workspace={workspace} document={data} onClose={() => setEditing(false)} />
  return (
    <>
      <div className="ck-row">
        <Button variant="ghost" autoFocus onClick={() => onOpen(undefined)}>
          <span aria-hidden>←</span> {t('back')}
        </Button>
        <span className="ck-grow" />
        {data && <Button onClick={() => setEditing(true)}>{t('edit')}</Button>}
        {data && (
          <ConfirmButton
            question={t('deleteQuestion')}
            detail={t('deleteDetail', { path: data.path })}
            action={t('delete')}
            onConfirm={() => rpc('delete', { workspace, id: data.path }).then(() => onOpen(undefined))}
          >
            {t('delete')}
          </ConfirmButton>
        )}
      </div>
      <Loaded query={query}>
        {(document) => <Reader key={document.revision} document={document} onOpen={onOpen} />}
      </Loaded>
    </>
  )
}
