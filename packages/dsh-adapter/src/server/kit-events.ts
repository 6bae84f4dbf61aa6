/** What the kit's plugins tell each other. Each carries its own copy of this module, so they meet through Cordis. */
import type { Disposer, HostContext } from './context.ts'

const OWN_PATHS = 'dsh-context-kit/own-paths'
const ABANDONED_TURNS = 'dsh-context-kit/abandoned-turns'

/** Says how the absolute paths of a plugin's own files in a workspace begin, so that undo leaves them alone. */
export function declareOwnPaths(ctx: HostContext, prefixesIn: (workspace: string) => Promise<string[]>): Disposer {
  return ctx.on(OWN_PATHS, (workspace: string, lists: Promise<string[]>[]) => void lists.push(prefixesIn(workspace)))
}

export async function ownPaths(ctx: HostContext, workspace: string): Promise<string[]> {
  const lists: Promise<string[]>[] = []
  ctx.emit(OWN_PATHS, workspace, lists)
  return (await Promise.all(lists.map((list) => list.catch(() => [])))).flat()
}

export interface AbandonedTurns {
  workspace: string | undefined
  /** Each under the session that ran it, which for an inherited turn is an ancestor. */
  turns: { sessionId: string; turn: number }[]
  /** False when a redo has taken them up again. */
  isAbandoned: boolean
}

export function announceAbandoned(ctx: HostContext, news: AbandonedTurns): void {
  ctx.emit(ABANDONED_TURNS, news)
}

export function onAbandoned(ctx: HostContext, listener: (news: AbandonedTurns) => void): Disposer {
  return ctx.on(ABANDONED_TURNS, listener)
}
