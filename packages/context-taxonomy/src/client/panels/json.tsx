import { Button } from '@dsh-context-kit/ui/controls'
import { download } from '@dsh-context-kit/ui/download'
import { useAction } from '@dsh-context-kit/ui/query'
import { Notice } from '@dsh-context-kit/ui/states'
import { useState } from 'react'
import type { ReactElement } from 'react'
import type { TextPage } from '../../domain/reports.ts'
import { useKit } from '../kit.ts'
import { PagedText } from '../paged-text.tsx'

const TRANSFER_PAGE = 1_000_000

export function JsonPanel({ call }: { call: number }): ReactElement {
  const { t, rpc, sessionId } = useKit()
  const [copied, setCopied] = useState(false)
  const whole = async (): Promise<string> => {
    let text = ''
    for (let offset: number | undefined = 0; offset !== undefined;) {
      const page: TextPage = await rpc('json', { sessionId, call, offset, size: TRANSFER_PAGE })
      if ('omitted' in page) throw new Error(t(`omitted.${page.omitted}`))
      text += page.text
      offset = page.next
    }
    return text
  }
  const copy = useAction(async () => {
    // Safari allows a write only during the click, so it is handed a promise of the text.
    const text = whole().then((json) => new Blob([json], { type: 'text/plain' }))
    await Promise.all([text, navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })])])
    setCopied(true)
  })
  const save = useAction(async () => download(`${sessionId}-call-${call}.json`, await whole(), 'application/json'))
  const error = copy.error ?? save.error
  return (
    <>
      <div className="ck-row">
        <span className="ck-grow ck-muted">{t('jsonNote')}</span>
        <Button aria-busy={copy.pending} onClick={() => copy.run()} onBlur={() => setCopied(false)}>
          {t(copied ? 'copied' : 'copy')}
        </Button>
        <Button aria-busy={save.pending} onClick={() => save.run()}>
          {t('download')}
        </Button>
      </div>
      {error !== undefined && <Notice tone="danger">{error}</Notice>}
      <PagedText label={t('panel.json')} load={(offset, signal) => rpc('json', { sessionId, call, offset }, signal)} />
    </>
  )
}
