/** Real calls, none of which changes anything, that show which of the host's seams work. */
import { redactedMessage } from '@dsh-context-kit/core/redaction-settings'
import { clipLine } from '@dsh-context-kit/core/text'
import type { HostContext } from './context.ts'
import { findFork } from './fork.ts'
import { promptSectionNames } from './prompt-assembly.ts'
import { sandboxPolicy } from './sandbox.ts'
import type { SessionQuery } from './session-reads.ts'
import type { HostAgent } from './session.ts'

export interface SeamProbe {
  seam: string
  /** `present` is a seam that was not called, or whose call failed with `error`. */
  status: 'absent' | 'present' | 'invoked-ok'
  /** What the call found. */
  detail?: string
  error?: string
}

export interface Persistence {
  list(): Promise<readonly unknown[]>
  inspect?(id: string): Promise<unknown>
  open?(
    id: string,
    access: 'read',
  ): Promise<{ read(offset: number, length: number): Promise<unknown>; close(): unknown }>
}

async function probe<Service>(
  seam: string,
  service: Service | undefined,
  call: (service: Service) => string | Promise<string>,
): Promise<SeamProbe> {
  if (service === undefined) return { seam, status: 'absent' }
  try {
    return { seam, status: 'invoked-ok', detail: await call(service) }
  } catch (error) {
    return { seam, status: 'present', error: clipLine(redactedMessage(error), 300) }
  }
}

async function readStored(persistence: Persistence, id: string): Promise<string> {
  if (persistence.open) {
    const handle = await persistence.open(id, 'read')
    try {
      await handle.read(0, 1)
    } finally {
      await handle.close()
    }
  } else if (persistence.inspect) await persistence.inspect(id)
  else throw new Error('It has neither open() nor inspect().')
  return 'read this session'
}

export function probeSeams(ctx: HostContext, agent: HostAgent): Promise<SeamProbe[]> {
  const sessions = ctx.get('sessions') as { list(): unknown[] } | undefined
  const persistence = ctx.get('sessionPersistence') as Persistence | undefined
  const query = ctx.get('sessionQuery') as SessionQuery | undefined
  const fork: SeamProbe = findFork(ctx)
    ? { seam: 'fork', status: 'present', detail: 'not called: it would make a session' }
    : { seam: 'fork', status: 'absent' }
  return Promise.all([
    probe('session list', sessions, (service) => `${service.list().length} live`),
    probe('persistence list', persistence, async (service) => `${(await service.list()).length} stored`),
    probe('persistence read', persistence, (service) => readStored(service, agent.id)),
    probe('session query', query, async (service) => `${(await service.listSessions()).length} found`),
    probe('prompt sections', ctx.get('systemPrompt'), async () => {
      return `${(await promptSectionNames(ctx, agent)).length} in this session`
    }),
    probe('sandbox policy', ctx.get('sandboxPolicy'), () => sandboxPolicy(ctx, agent.session)!.mode),
    Promise.resolve(fork),
  ])
}
