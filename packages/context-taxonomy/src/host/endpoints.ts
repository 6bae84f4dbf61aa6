import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { serveRpc } from '@dsh-context-kit/dsh-adapter/server/rpc'
import { sessionInfo } from '@dsh-context-kit/dsh-adapter/server/session'
import { listSessions, liveSession } from '@dsh-context-kit/dsh-adapter/server/session-reads'
import { protocol } from '../protocol.ts'
import type { SessionIdentity } from '../store/session-files.ts'
import type { Inspector } from './inspector.ts'
import type { UsageHandlers } from './usage/mount.ts'

/** Listing the stored sessions reads every header, which is too much for each poll of an open tab. */
const LISTING_LIFETIME_MS = 60_000

/** The page sends only an id. The creation time and directory that bind its captures come from the host. */
function sessionFinder(ctx: HostContext): (id: string) => Promise<SessionIdentity> {
  let listing = { sessions: new Map<string, SessionIdentity>(), time: 0 }
  return async (id) => {
    const live = liveSession(ctx, id)
    if (live) return sessionInfo(live)
    if (!listing.sessions.has(id) || Date.now() - listing.time > LISTING_LIFETIME_MS) {
      listing = { sessions: new Map((await listSessions(ctx)).map((info) => [info.id, info])), time: Date.now() }
    }
    const stored = listing.sessions.get(id)
    if (!stored) throw new Error(`There is no session ${id}.`)
    return stored
  }
}

export function mountEndpoints(ctx: HostContext, plugin: string, inspector: Inspector, usage: UsageHandlers): void {
  const find = sessionFinder(ctx)
  serveRpc(ctx, plugin, protocol, {
    ...usage,
    overview: async (input) => inspector.overview(await find(input.sessionId), input),
    call: async (input) => inspector.call(await find(input.sessionId), input),
    items: async (input) => inspector.items(await find(input.sessionId), input),
    text: async (input) => inspector.text(await find(input.sessionId), input),
    changes: async (input) => inspector.changes(await find(input.sessionId), input),
    diff: async (input) => inspector.diff(await find(input.sessionId), input),
    json: async (input) => inspector.json(await find(input.sessionId), input),
    delete: async (input) => inspector.delete(await find(input.sessionId)),
  })
}
