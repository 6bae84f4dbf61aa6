import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { useRpc } from '@dsh-context-kit/dsh-adapter/browser/rpc'
import { Button, Select, TextInput } from '@dsh-context-kit/ui/controls'
import { useFormats } from '@dsh-context-kit/ui/format'
import { useDebounced, useQuery } from '@dsh-context-kit/ui/query'
import { EmptyState, Loaded, Notice } from '@dsh-context-kit/ui/states'
import { useEffect, useRef, useState } from 'react'
import type { ReactElement } from 'react'
import { DOCUMENT_TYPES, MAX_QUERY_LENGTH } from '../domain/vocabulary.ts'
import type { DocumentType } from '../domain/vocabulary.ts'
import type { KnowledgeProtocol } from '../protocol.ts'
import { Facts } from './facts.tsx'
import { messages } from './messages.ts'
import { Pager } from './pager.tsx'
import { StatusBar } from './status-bar.tsx'

const POLL_MS = 3000
const EVERYTHING = { query: '', type: '' as DocumentType | '', tag: '', tool: '', page: 0 }

interface Props {
  workspace: string
  visible: boolean
  onOpen: (id: string) => void
}

export function DocumentList({ workspace, visible, onOpen }: Props): ReactElement {
  const t = useTranslate(messages)
  const formats = useFormats()
  const rpc = useRpc<KnowledgeProtocol>()
  const [view, setView] = useState(EVERYTHING)
  const narrow = (change: Partial<typeof view>): void => setView({ ...view, page: 0, ...change })
  const { type, tag, tool, page } = view
  const query = useDebounced(view.query.trim())
  const request = { workspace, query, page, type: type || undefined, tags: tag ? [tag] : [], tools: tool ? [tool] : [] }
  const polling = { pollMs: POLL_MS, enabled: visible, keepPrevious: true }
  const status = useQuery(workspace, (signal) => rpc('status', { workspace }, signal), polling)
  const listing = useQuery(request, (signal) => rpc('list', request, signal), polling)
  const notSaving = status.data?.notSaving
  const isNarrowed = Boolean(query || type || tag || tool)

  // Deleting the last page's only document leaves the view past the end.
  const lastPage = Math.max(0, (listing.data?.pages ?? Infinity) - 1)
  if (page > lastPage) setView({ ...view, page: lastPage })

  const opened = useRef<HTMLElement>()
  useEffect(() => {
    if (visible) opened.current?.focus()
  }, [visible])

  const choices = (all: string, chosen: string, names: string[] = []): { value: string; label: string }[] =>
    [...new Set(['', ...names, chosen])].map((value) => ({ value, label: value || all }))
  return (
    <>
      <div className="ck-row ks-filters">
        <TextInput
          type="search"
          className="ck-grow"
          aria-label={t('search')}
          placeholder={t('search')}
          maxLength={MAX_QUERY_LENGTH}
          value={view.query}
          onChange={(text) => narrow({ query: text })}
        />
        <Select<DocumentType | ''>
          aria-label={t('type')}
          options={[
            { value: '', label: t('allTypes') },
            ...DOCUMENT_TYPES.map((value) => ({ value, label: t(value) })),
          ]}
          value={type}
          onChange={(value) => narrow({ type: value })}
        />
        <Select
          aria-label={t('tag')}
          options={choices(t('allTags'), tag, status.data?.tags)}
          value={tag}
          onChange={(value) => narrow({ tag: value })}
        />
        <Select
          aria-label={t('tool')}
          options={choices(t('allTools'), tool, status.data?.tools)}
          value={tool}
          onChange={(value) => narrow({ tool: value })}
        />
      </div>
      {notSaving && <Notice tone="warning">{t(`not_${notSaving.why}`, { reason: notSaving.detail })}</Notice>}
      <Loaded query={listing}>
        {({ hits, total, pages }) => {
          if (hits.length === 0 && !isNarrowed) {
            return (
              <EmptyState title={t('empty')}>
                {status.data && !notSaving && t('emptyHint', { root: status.data.root })}
              </EmptyState>
            )
          }
          if (hits.length === 0) {
            const clear = <Button onClick={() => setView(EVERYTHING)}>{t('clear')}</Button>
            return (
              <EmptyState title={t('noMatch')} action={clear}>
                {t('noMatchHint')}
              </EmptyState>
            )
          }
          return (
            <>
              <ul
                key={JSON.stringify(request)}
                className="ck-grow ck-scroll ks-hits"
                aria-label={t('documents')}
                aria-busy={listing.loading}
              >
                {hits.map((hit) => (
                  <li key={hit.path}>
                    <button
                      type="button"
                      onClick={({ currentTarget }) => {
                        opened.current = currentTarget
                        onOpen(hit.id)
                      }}
                    >
                      <span className="ks-title ck-truncate">{hit.title}</span>
                      <span className="ks-snippet ck-muted ck-small">{hit.snippet}</span>
                      <Facts summary={hit} formats={formats} />
                    </button>
                  </li>
                ))}
              </ul>
              {query && total > hits.length && (
                <span className="ck-muted ck-small">
                  {t('bestOf', { shown: hits.length, total: formats.number(total) })}
                </span>
              )}
              <Pager page={page} pages={pages} onChange={(next) => setView({ ...view, page: next })} />
            </>
          )
        }}
      </Loaded>
      {status.data && <StatusBar status={status.data} />}
    </>
  )
}
