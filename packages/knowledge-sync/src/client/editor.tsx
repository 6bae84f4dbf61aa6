import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { useRpc } from '@dsh-context-kit/dsh-adapter/browser/rpc'
import { Button, Field, TextArea, TextInput } from '@dsh-context-kit/ui/controls'
import { useAction } from '@dsh-context-kit/ui/query'
import { Notice } from '@dsh-context-kit/ui/states'
import { useState } from 'react'
import type { ReactElement } from 'react'
import { MAX_TITLE_LENGTH } from '../domain/vocabulary.ts'
import type { KnowledgeProtocol, OpenDocument } from '../protocol.ts'
import { messages } from './messages.ts'

interface Props {
  workspace: string
  document: OpenDocument
  onClose: () => void
}

export function Editor({ workspace, document, onClose }: Props): ReactElement {
  const t = useTranslate(messages)
  const rpc = useRpc<KnowledgeProtocol>()
  const [title, setTitle] = useState(document.title)
  const [tagText, setTagText] = useState(document.tags.join(', '))
  const [body, setBody] = useState(document.body)
  const save = useAction(async () => {
    const tags = tagText.split(/[,，]/).filter((tag) => tag.trim() !== '')
    await rpc('edit', { workspace, id: document.path, revision: document.revision, title, tags, body })
    onClose()
  })
  return (
    <form
      className="ck-stack ck-grow ks-editor"
      onSubmit={(event) => {
        event.preventDefault()
        save.run()
      }}
      // Escape would close the host's Settings, and the unsaved text with it.
      onKeyDown={(event) => event.key === 'Escape' && event.stopPropagation()}
    >
      <Field label={t('title')}>
        {(control) => (
          <TextInput {...control} autoFocus required maxLength={MAX_TITLE_LENGTH} value={title} onChange={setTitle} />
        )}
      </Field>
      <Field label={t('tags')} hint={t('tagsHint')}>
        {(control) => <TextInput {...control} value={tagText} onChange={setTagText} />}
      </Field>
      <Field label={t('body')} hint={t('bodyHint')}>
        {(control) => (
          <TextArea {...control} className="ck-grow ks-mono" spellCheck={false} value={body} onChange={setBody} />
        )}
      </Field>
      {save.error !== undefined && <Notice tone="danger">{save.error}</Notice>}
      <div className="ck-row">
        <Button type="submit" variant="primary" aria-busy={save.pending}>
          {t('save')}
        </Button>
        <Button onClick={onClose}>{t('cancel')}</Button>
      </div>
    </form>
  )
}
