import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { useRpc } from '@dsh-context-kit/dsh-adapter/browser/rpc'
import { useCurrentSession } from '@dsh-context-kit/dsh-adapter/browser/sessions'
import { Select } from '@dsh-context-kit/ui/controls'
import { useQuery } from '@dsh-context-kit/ui/query'
import { EmptyState, Loaded } from '@dsh-context-kit/ui/states'
import { useState } from 'react'
import type { ReactElement } from 'react'
import type { KnowledgeProtocol, WorkspaceChoice } from '../protocol.ts'
import { DocumentList } from './document-list.tsx'
import { DocumentView } from './document-view.tsx'
import { useKeptState } from './kept-state.ts'
import { messages } from './messages.ts'

function Workspaces({ choices, visible }: { choices: WorkspaceChoice[]; visible: boolean }): ReactElement {
  const t = useTranslate(messages)
  const current = useCurrentSession()?.cwd
  const [open, setOpen] = useKeptState<{ workspace: string; id: string }>('open document')
  const [chosen, setChosen] = useState(open?.workspace ?? current)
  const workspace = (choices.find(({ path }) => path === chosen) ?? choices[0])?.path
  if (workspace === undefined) return <EmptyState title={t('noWorkspaces')}>{t('noWorkspacesHint')}</EmptyState>
  const openId = open?.workspace === workspace ? open.id : undefined
  const setOpenId = (id: string | undefined): void => setOpen(id === undefined ? undefined : { workspace, id })
  const isAmbiguous = (title: string): boolean => choices.filter((choice) => choice.title === title).length > 1
  return (
    <>
      <div className="ck-stack ck-grow" hidden={openId !== undefined}>
        <label className="ck-row">
          <span className="ck-muted ck-number">{t('workspace')}</span>
          <Select
            className="ck-grow"
            options={choices.map(({ path, title }) => ({
              value: path,
              label: isAmbiguous(title) ? `${title} — ${path}` : title,
            }))}
            title={workspace}
            value={workspace}
            onChange={setChosen}
          />
        </label>
        <DocumentList
          key={workspace}
          workspace={workspace}
          visible={visible && openId === undefined}
          onOpen={setOpenId}
        />
      </div>
      {openId !== undefined && <DocumentView key={openId} workspace={workspace} id={openId} onOpen={setOpenId} />}
    </>
  )
}

export function DocumentsTab({ visible }: { visible: boolean }): ReactElement {
  const rpc = useRpc<KnowledgeProtocol>()
  const workspaces = useQuery('workspaces', (signal) => rpc('workspaces', {}, signal))
  return <Loaded query={workspaces}>{(choices) => <Workspaces choices={choices} visible={visible} />}</Loaded>
}
