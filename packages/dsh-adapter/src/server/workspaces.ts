import type { HostContext } from './context.ts'
import { sandboxPolicy } from './sandbox.ts'
import type { HostSession } from './session.ts'

export interface Workspace {
  path: string
  title: string
}

/** The workspaces that the page lists, in its order. Empty in a profile that keeps none. */
export function listWorkspaces(ctx: HostContext): Workspace[] {
  const registry = ctx.get('workspaceRegistry') as { list(): Workspace[] } | undefined
  return registry?.list().map(({ path, title }) => ({ path, title })) ?? []
}

/**
 * The folder that a session works in now, where its workspace files belong. On 0.2 hosts a session can move to a
 * worktree: its file policy follows it there, while `SessionInfo.cwd` stays the folder in which it was opened.
 */
export function workspaceOf(ctx: HostContext, session: HostSession): string {
  return sandboxPolicy(ctx, session)?.workspaceRoot ?? session.header.cwd ?? process.cwd()
}
