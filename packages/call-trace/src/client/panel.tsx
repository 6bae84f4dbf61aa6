import { useComposerClearance } from '@dsh-context-kit/dsh-adapter/browser/composer'
import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { useRpc } from '@dsh-context-kit/dsh-adapter/browser/rpc'
import { useCurrentSession } from '@dsh-context-kit/dsh-adapter/browser/sessions'
import { Button, Select, Tabs } from '@dsh-context-kit/ui/controls'
import { useFormats } from '@dsh-context-kit/ui/format'
import { useQuery } from '@dsh-context-kit/ui/query'
import { EmptyState, Loaded, Notice } from '@dsh-context-kit/ui/states'
import { useState } from 'react'
import type { ReactElement } from 'react'
import { STATUSES } from '../domain/call.ts'
import type { CallStatus } from '../domain/call.ts'
import { MAX_ROWS, MAX_SEARCHED } from '../domain/tree.ts'
import type { Listing, TraceProtocol } from '../protocol.ts'
import { CallTree } from './call-tree.tsx'
import { messages } from './messages.ts'

const PAGE_ROWS = 200
const POLL_MS = 700
const GAP_PX = 8

export function Panel({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTranslate(messages)
  const formats = useFormats()
  const rpc = useRpc<TraceProtocol>()
  const session = useCurrentSession()
  const bottom = useComposerClearance({ evenCentred: true }) + GAP_PX
  const [scope, setScope] = useState<'session' | 'all'>('session')
  const [name, setName] = useState('')
  const [status, setStatus] = useState<CallStatus | ''>('')
  const sessionId = scope === 'session' ? session?.id : undefined
  const noSession = scope === 'session' && !session
  const filter = { sessionId, name: name || undefined, status: status || undefined }
  const view = JSON.stringify(filter)
  const [paging, setPaging] = useState({ view, limit: PAGE_ROWS })
  const limit = paging.view === view ? paging.limit : PAGE_ROWS

  const query = useQuery<Listing>(
    [view, limit],
    async (signal, previous) => {
      // A process that dies writes nothing, so a list with running calls is always read afresh.
      const revision = previous?.rows.some((row) => row.status === 'running') ? undefined : previous?.revision
      return (await rpc('list', { ...filter, limit, revision }, signal)) ?? previous!
    },
    { pollMs: POLL_MS, enabled: !noSession, keepPrevious: limit > PAGE_ROWS },
  )
  const tools = [...new Set([...(query.data?.tools ?? []), name])].filter(Boolean)

  const renderListing = ({ rows, more, partial, fault }: Listing): ReactElement => (
    <>
      {fault !== undefined && <Notice tone="danger">{t('fault', { reason: fault })}</Notice>}
      {partial && <Notice>{t('partial', { count: formats.number(MAX_SEARCHED) })}</Notice>}
      {rows.length === 0 && (name || status) && (
        <EmptyState
          title={t('noMatch')}
          action={<Button onClick={() => [setName, setStatus].forEach((set) => set(''))}>{t('clearFilters')}</Button>}
        />
      )}
      {rows.length === 0 && !name && !status && <EmptyState title={t('empty')}>{t('emptyHint')}</EmptyState>}
      {rows.length > 0 && <CallTree key={view} rows={rows} showSessions={scope === 'all'} />}
      {rows.length > 0 && (
        <footer className="ck-row ck-small ck-muted">
          <span className="ck-grow">
            {t(more ? 'latest' : 'total', { count: formats.number(rows.filter((row) => row.matches).length) })}
          </span>
          {more && limit >= MAX_ROWS && t('narrow')}
          {more && limit < MAX_ROWS && (
            <Button variant="ghost" onClick={() => setPaging({ view, limit: Math.min(MAX_ROWS, limit * 2) })}>
              {t('older')}
            </Button>
          )}
        </footer>
      )}
    </>
  )

  return (
    <section
      className="tr-panel"
      style={{ maxHeight: `calc(100% - var(--tr-top) - ${bottom}px)` }}
      aria-label={t('title')}
      onKeyDown={(event) => event.key === 'Escape' && onClose()}
    >
      <header className="ck-row">
        <Tabs
          label={t('scope')}
          options={(['session', 'all'] as const).map((value) => ({ value, label: t(value) }))}
          value={scope}
          onChange={setScope}
        />
        <Select
          className="ck-grow"
          aria-label={t('tool')}
          options={[{ value: '', label: t('anyTool') }, ...tools.map((value) => ({ value, label: value }))]}
          value={name}
          onChange={setName}
        />
        <Select<CallStatus | ''>
          className="ck-grow"
          aria-label={t('status')}
          options={[{ value: '', label: t('anyStatus') }, ...STATUSES.map((value) => ({ value, label: t(value) }))]}
          value={status}
          onChange={setStatus}
        />
        <Button variant="ghost" aria-label={t('close')} onClick={onClose}>
          ✕
        </Button>
      </header>
      {noSession ? (
        <EmptyState title={t('noSession')}>{t('noSessionHint')}</EmptyState>
      ) : (
        <Loaded query={query}>{renderListing}</Loaded>
      )}
    </section>
  )
}
