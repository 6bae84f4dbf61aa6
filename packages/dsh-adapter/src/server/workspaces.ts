import type { HostContext } from './context.ts'

export interface Workspace {
  path: string
  title: string
}

/** The workspaces that the page lists, in its order. Empty in a profile that keeps none. */
export function listWorkspaces(ctx: HostContext): Workspace[] {
  const registry = ctx.get('workspaceRegistry') as { list(): Workspace[] } | undefined
  return registry?.list().map(({ path, title }) => ({ path, title })) ?? []
}
