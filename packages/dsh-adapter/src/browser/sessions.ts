/** What the page knows about sessions and workspaces. */
import { useMemo } from 'react'
import { useEnvironment } from './view-context.ts'

interface SessionRow {
  id: string
  displayTitle: string
  cwd?: string
  running?: boolean
  /** Newer hosts have no `current`: the open session is the one that the main view retains. */
  retainedBy?: { mainView?: number }
}

export interface SessionList {
  current?: string
  byId: Record<string, SessionRow | undefined>
}

interface WorkspaceList {
  items: readonly { workspaceId: string; path: string; title: string }[]
}

/** Selector hooks that the host passes to every slot. */
export interface HostHooks {
  useSessions: <T>(select: (list: SessionList) => T) => T
  useWorkspaces: <T>(select: (list: WorkspaceList) => T) => T
}

export interface SessionSummary {
  id: string
  title: string
  cwd: string | undefined
  /** Whether a turn is in progress. */
  running: boolean
}

export interface Workspace {
  id: string
  path: string
  title: string
}

export function currentSessionId({ current, byId }: SessionList): string | undefined {
  return current ?? Object.values(byId).find((row) => (row?.retainedBy?.mainView ?? 0) > 0)?.id
}

/** A session that the page lists. */
export function useSessionSummary(id: string | undefined): SessionSummary | undefined {
  const row = useEnvironment().hooks.useSessions(({ byId }) => (id === undefined ? undefined : byId[id]))
  const { displayTitle: title, cwd, running = false } = row ?? {}
  return useMemo(
    () => (id === undefined || title === undefined ? undefined : { id, title, cwd, running }),
    [id, title, cwd, running],
  )
}

/** The session that is open, if any. */
export function useCurrentSession(): SessionSummary | undefined {
  return useSessionSummary(useEnvironment().hooks.useSessions(currentSessionId))
}

export function useWorkspaces(): Workspace[] {
  const items = useEnvironment().hooks.useWorkspaces((list) => list.items)
  return useMemo(() => items.map(({ workspaceId, path, title }) => ({ id: workspaceId, path, title })), [items])
}
