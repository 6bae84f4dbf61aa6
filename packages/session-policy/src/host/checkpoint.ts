import { parseOrExplain } from '@dsh-context-kit/core/validation'
import { registerCommand } from '@dsh-context-kit/dsh-adapter/server/commands'
import { sessionInfo } from '@dsh-context-kit/dsh-adapter/server/session'
import type { HostAgent } from '@dsh-context-kit/dsh-adapter/server/session'
import { readSessionLog } from '@dsh-context-kit/dsh-adapter/server/session-reads'
import { registerTool } from '@dsh-context-kit/dsh-adapter/server/tools'
import * as z from 'zod'
import {
  addressOf,
  MAX_LABEL_LENGTH,
  MAX_NOTE_LENGTH,
  newLabelSchema,
  readCheckpointCommand,
} from '../domain/labels.ts'
import { isAutomatic, removeFromLedger, sameLabel } from '../domain/ledger.ts'
import { renderListing } from '../domain/listing.ts'
import { sessionIdSchema } from '../domain/session-id.ts'
import { closedTurns, describePoint, START, timeOf } from '../domain/turns.ts'
import { listFor } from './checkpoint-list.ts'
import { lineageIds } from './lineage.ts'
import type { RewindServices } from './rewind-services.ts'

const USAGE =
  '/checkpoint <label> [| note] names the last completed turn, /checkpoint lists the checkpoints, and /checkpoint delete <label> removes one.'

const parameters = z.lazy(() =>
  z.strictObject({
    label: newLabelSchema,
    note: z.string().max(MAX_NOTE_LENGTH).optional(),
    sessionId: sessionIdSchema.describe('Default: this session'),
  }),
)

interface Saved {
  label: string
  sessionId: string
  turn: number
  seq: number
  /** Whether the label was already in use in that session. */
  moved: boolean
  /** How many of the oldest named checkpoints made room for it. */
  dropped: number
}

async function save(services: RewindServices, agent: HostAgent, args: z.output<typeof parameters>): Promise<Saved> {
  const { ctx, health, background, ledgers, storable, record } = services
  const log = await readSessionLog(ctx, args.sessionId || agent.id)
  const sessionId = log.info.id
  const end = closedTurns(log).at(-1) ?? { ...START, time: log.info.createdAt }
  const label = storable(args.label, MAX_LABEL_LENGTH)
  const entry = {
    time: timeOf(end),
    label,
    sessionId,
    at: end.turn === 0 ? { turn: 0 } : { seq: end.seq },
    note: storable(args.note ?? '', MAX_NOTE_LENGTH),
  }
  await background.settled(agent.session)
  const { replaced, dropped } = await ledgers
    .writable(agent.session)
    .then((ledger) => record(ledger, [entry]))
    .catch((error: unknown) => {
      health.failed('could not save a checkpoint', error)
      throw error
    })
  health.worked('saved a checkpoint')
  return { label, sessionId, turn: end.turn, seq: end.seq, moved: replaced.length > 0, dropped: dropped.length }
}

function render({ label, sessionId, turn, moved, dropped }: Saved): string {
  const saved = `Checkpoint "${label}" ${moved ? 'moved to' : 'saved at'} ${describePoint(turn)} of ${sessionId}.`
  return dropped === 0
    ? saved
    : `${saved} The ledger is at maxCheckpoints, so its oldest named ${dropped === 1 ? 'entry was' : `${dropped} entries were`} dropped.`
}

/** A name that an ancestor gave goes too, or the session could still rewind to it. */
async function remove(
  { ctx, background, ledgers, storable }: RewindServices,
  agent: HostAgent,
  typed: string,
): Promise<string> {
  const label = storable(typed, MAX_LABEL_LENGTH)
  const lineage = await lineageIds(ctx, sessionInfo(agent.session))
  await background.settled(agent.session)
  const ledger = await ledgers.writable(agent.session)
  const { removed } = await ledger.update((text) =>
    removeFromLedger(
      text,
      (entry) =>
        sameLabel(addressOf(entry), label) &&
        (isAutomatic(entry) ? entry.sessionId === agent.id : lineage.includes(entry.sessionId)),
    ),
  )
  if (removed === 0)
    throw new Error(
      `This session has no checkpoint "${label}" to delete. To save a label that starts with that word, end it with "|".`,
    )
  return `Checkpoint "${label}" deleted.`
}

export function mountCheckpoint(services: RewindServices): void {
  registerTool(services.ctx, {
    name: 'agent_checkpoint',
    description:
      "Name a session's last completed turn (not the one in progress), to rewind to later. Reusing a label moves it.",
    parameters,
    run: (args, { agent }) => save(services, agent, args),
    render,
  })
  registerCommand(services.ctx, {
    name: 'checkpoint',
    description: 'Name the last completed turn, or list or delete checkpoints',
    hint: '[label [| note]] | delete <label>',
    async run({ agent, input }) {
      const request = readCheckpointCommand(input)
      if (request.action === 'delete') return remove(services, agent, request.label)
      if (request.action !== 'save')
        return request.action === 'help' ? USAGE : renderListing(await listFor(services, agent))
      const args = parseOrExplain(parameters, { label: request.label, note: request.note }, 'checkpoint')
      return render(await save(services, agent, args))
    },
  })
}
