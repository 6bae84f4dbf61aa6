/** Forking a session. The host's `sessions.fork` is avoided: its child has no preset and cannot be prompted. */
import { randomUUID } from 'node:crypto'
import type { HostContext } from './context.ts'
import { requireService } from './context.ts'
import type { HostEvent } from './events.ts'
import { liveSession, readHostLog } from './session-reads.ts'
import type { HostSession, HostSessionHeader } from './session.ts'

interface ForkPoint {
  sessionId: string
  /** The `seq` of a turn's end. */
  atSeq: number
}

type Forked = { sessionId: string }

/** The web profile's, on the hosts after 0.1.0-rc.8. */
interface SessionController {
  fork?(request: ForkPoint): Promise<Forked>
}

/** The web profile's, on 0.1.0-rc.8. */
interface ApiProxy {
  sessions: {
    fork(request: {
      rpcId: string
      payload: ForkPoint
    }): Promise<{ result: { ok: true; value: Forked } | { ok: false; error: { message: string } } }>
  }
}

/** Persistence as it was before it had handles, when it still had `inspect`. */
interface PlainPersistence {
  inspect?: unknown
  create(header: HostSessionHeader): Promise<void>
  append(id: string, events: readonly HostEvent[]): Promise<void>
}

async function forkThroughProxy(proxy: ApiProxy, payload: ForkPoint): Promise<Forked> {
  const { result } = await proxy.sessions.fork({ rpcId: randomUUID(), payload })
  if (!result.ok) throw new Error(result.error.message)
  return result.value
}

async function forkInStorage(ctx: HostContext, { sessionId, atSeq }: ForkPoint): Promise<Forked> {
  const { header, events } = await readHostLog(ctx, sessionId)
  if (header.version !== 0) {
    throw new Error(`Session format ${header.version} can only be forked by DSH's web profile. Rewind from there.`)
  }
  const seed = events.slice(0, atSeq + 1)
  const chosen = events.findLast(({ type }) => type === 'agent-preset/selected')?.data as typeof header | undefined
  const { agentPreset } = chosen ?? header
  const id = `session-${randomUUID()}`
  const persistence = requireService<PlainPersistence>(ctx, 'sessionPersistence')
  await persistence.create({
    version: header.version,
    id,
    createdAt: Date.now(),
    parentSession: sessionId,
    seedLength: seed.length,
    ...(header.cwd !== undefined && { cwd: header.cwd }),
    ...(agentPreset !== undefined && { agentPreset }),
  })
  await persistence.append(id, seed)
  return { sessionId: id }
}

/** The best way to fork that this host and profile offer, if any. */
export function findFork(ctx: HostContext): ((point: ForkPoint) => Promise<Forked>) | undefined {
  const controller = ctx.get('sessionController') as SessionController | undefined
  if (controller?.fork) return controller.fork.bind(controller)
  const proxy = ctx.get('apiProxy') as ApiProxy | undefined
  if (proxy) return (point) => forkThroughProxy(proxy, point)
  const persistence = ctx.get('sessionPersistence') as PlainPersistence | undefined
  return persistence?.inspect ? (point) => forkInStorage(ctx, point) : undefined
}

/** Makes a new session of a live or cold one, up to the turn that ends at `turnEndSeq`, and returns its id. */
export async function forkSession(ctx: HostContext, sessionId: string, turnEndSeq: number): Promise<string> {
  const fork = findFork(ctx)
  if (!fork) throw new Error('This DSH profile cannot fork a session. Rewind from the web profile.')
  return (await fork({ sessionId, atSeq: turnEndSeq })).sessionId
}

interface SessionTitles {
  get(session: HostSession): { title: string } | undefined
  rename(session: HostSession, title: string): unknown
}

/** Changes the title that the session list shows. A cold session keeps the one that it has. */
export function retitleSession(ctx: HostContext, id: string, retitle: (current: string) => string): void {
  const titles = ctx.get('sessionTitle') as SessionTitles | undefined
  const session = liveSession(ctx, id)
  if (session) titles?.rename(session, retitle(titles.get(session)?.title ?? ''))
}
