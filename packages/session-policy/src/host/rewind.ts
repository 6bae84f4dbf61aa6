import type { TurnEnd } from '@dsh-context-kit/core/events'
import { parseOrExplain } from '@dsh-context-kit/core/validation'
import { registerCommand } from '@dsh-context-kit/dsh-adapter/server/commands'
import { forkSession, retitleSession } from '@dsh-context-kit/dsh-adapter/server/fork'
import type { HostAgent } from '@dsh-context-kit/dsh-adapter/server/session'
import { readSessionLog } from '@dsh-context-kit/dsh-adapter/server/session-reads'
import type { SessionLog } from '@dsh-context-kit/dsh-adapter/server/session-reads'
import { registerTool } from '@dsh-context-kit/dsh-adapter/server/tools'
import { workspaceOf } from '@dsh-context-kit/dsh-adapter/server/workspaces'
import * as z from 'zod'
import { explainMissing, findCheckpoint, labelSchema, MAX_LABEL_LENGTH, turnNamedBy } from '../domain/labels.ts'
import { parseLedger } from '../domain/ledger.ts'
import { renderListing } from '../domain/listing.ts'
import { renderRewound, summariseFiles } from '../domain/rewind-reply.ts'
import type { Rewound } from '../domain/rewind-reply.ts'
import { sessionIdSchema } from '../domain/session-id.ts'
import { closedTurns, resolveTurn, turnByNumber } from '../domain/turns.ts'
import { filesChangedAfter } from './changed-files.ts'
import { listFor } from './checkpoint-list.ts'
import type { RewindServices } from './rewind-services.ts'

const parameters = z.lazy(() =>
  z.strictObject({
    label: labelSchema.describe('A label, auto-turn, auto-error, or auto-turn:N for turn N'),
    sessionId: sessionIdSchema.describe('Default: this session'),
  }),
)

/** A name is kept in the workspace of the session that gave it, so both are searched and the caller's wins. */
async function locate(
  { ctx, ledgers }: RewindServices,
  agent: HostAgent,
  log: SessionLog,
  label: string,
): Promise<TurnEnd> {
  const ends = closedTurns(log)
  const turn = turnNamedBy(label)
  if (turn !== undefined) return turnByNumber(ends, turn)
  const workspaces = [...new Set([log.info.cwd, workspaceOf(ctx, agent.session)])].filter((cwd) => cwd !== undefined)
  const texts = await Promise.all(workspaces.map((cwd) => ledgers.in(cwd).read()))
  const entries = texts.flatMap(parseLedger)
  const entry = findCheckpoint(entries, log.info.id, label)
  if (!entry) throw new Error(explainMissing(entries, log.info.id, label))
  return resolveTurn(entry, ends, log.maybeRenumbered)
}

async function rewind(services: RewindServices, agent: HostAgent, args: z.output<typeof parameters>): Promise<Rewound> {
  const { ctx, health, background, storable } = services
  await background.settled(agent.session)
  const label = storable(args.label, MAX_LABEL_LENGTH)
  const log = await readSessionLog(ctx, args.sessionId || agent.id)
  const end = await locate(services, agent, log, label)
  const { files, unchecked } = await filesChangedAfter(ctx, log, end)
  const sessionId = await forkSession(ctx, log.info.id, end.seq).catch((error: unknown) => {
    health.failed('could not fork a session', error)
    throw error
  })
  try {
    retitleSession(ctx, sessionId, (title) => `↩ ${label} · ${title.replace(/^↩ .*? · /, '')}`)
  } catch (error) {
    health.failed('could not give a rewound session its title', error)
  }
  health.worked(`rewound a session to turn ${end.turn}`)
  return { sessionId, parentSessionId: log.info.id, label, turn: end.turn, ...summariseFiles(files), unchecked }
}

export function mountRewind(services: RewindServices): void {
  registerTool(services.ctx, {
    name: 'agent_rewind',
    description:
      'Fork a new session at a checkpoint and return its id, for the user to open. This session goes on unchanged. Files are not restored.',
    parameters,
    run: (args, { agent }) => rewind(services, agent, args),
    render: renderRewound,
  })
  registerCommand(services.ctx, {
    name: 'rewind',
    description: 'Start a new session from a checkpoint; files are not restored',
    hint: '<label or auto-turn:N> [| session id]',
    async run({ agent, input }) {
      if (input === '') return `Give a label: /rewind <label>\n${renderListing(await listFor(services, agent))}`
      const [label, ...id] = input.split('|')
      const args = { label, sessionId: id.join('|').replace(/^\s*session=/i, '') }
      return renderRewound(await rewind(services, agent, parseOrExplain(parameters, args, 'input for /rewind')))
    },
  })
}
