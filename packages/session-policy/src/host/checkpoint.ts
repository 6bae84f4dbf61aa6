import { parseOrExplain } from '@dsh-context-kit/core/validation'
import { registerCommand } from '@dsh-context-kit/dsh-adapter/server/commands'
import type { HostAgent } from '@dsh-context-kit/dsh-adapter/server/session'
import { readSessionLog } from '@dsh-context-kit/dsh-adapter/server/session-reads'
import { registerTool } from '@dsh-context-kit/dsh-adapter/server/tools'
import * as z from 'zod'
import { MAX_LABEL_LENGTH, MAX_NOTE_LENGTH, newLabelSchema } from '../domain/labels.ts'
import { renderListing } from '../domain/listing.ts'
import { sessionIdSchema } from '../domain/session-id.ts'
import { closedTurns, timeOf } from '../domain/turns.ts'
import { listFor } from './checkpoint-list.ts'
import type { RewindServices } from './rewind-services.ts'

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
  const end = closedTurns(log).at(-1)
  if (!end) throw new Error(`Session ${sessionId} has no completed turn to name yet. Try again once a turn has ended.`)
  const label = storable(args.label, MAX_LABEL_LENGTH)
  const entry = {
    time: timeOf(end),
    label,
    sessionId,
    at: { seq: end.seq },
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
  const saved = `Checkpoint "${label}" ${moved ? 'moved to' : 'saved at'} the end of turn ${turn} of ${sessionId}.`
  return dropped === 0
    ? saved
    : `${saved} The ledger is at maxCheckpoints, so its oldest named ${dropped === 1 ? 'entry was' : `${dropped} entries were`} dropped.`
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
    description: 'Name the last completed turn, or list the checkpoints',
    hint: '[label [| note]]',
    async run({ agent, input }) {
      if (/^(list)?$/i.test(input)) return renderListing(await listFor(services, agent))
      const [label, ...note] = input.split('|')
      return render(
        await save(services, agent, parseOrExplain(parameters, { label, note: note.join('|') }, 'checkpoint')),
      )
    },
  })
}
