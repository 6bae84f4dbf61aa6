import { isWorking } from '@dsh-context-kit/dsh-adapter/server/agents'
import { registerCommand } from '@dsh-context-kit/dsh-adapter/server/commands'
import { announceAbandoned } from '@dsh-context-kit/dsh-adapter/server/kit-events'
import { readSessionLog } from '@dsh-context-kit/dsh-adapter/server/session-reads'
import type { SessionLog } from '@dsh-context-kit/dsh-adapter/server/session-reads'
import { describePoint, START } from '../domain/turns.ts'
import { latestRestore } from '../domain/undo/journal.ts'
import type { Restore } from '../domain/undo/journal.ts'
import { countFiles, listFiles, reportFiles } from '../domain/undo/report.ts'
import { isUndone, turnsOf } from '../domain/undo/session-turns.ts'
import type { RewindServices } from './rewind-services.ts'
import { preview, takeBackWithFiles, workshopOf } from './take-back.ts'
import type { Destination, Workshop } from './take-back.ts'

const USAGE = [
  '/undo takes back the last turn: its file changes are reverted, and the conversation goes on in a new session from before it.',
  '/redo puts the files back. Add "preview" to either to change nothing, or "force" to include files that someone has changed since.',
].join('\n')

interface Options {
  isPreview: boolean
  force: boolean
}

/** `undefined` asks for help. */
function readOptions(input: string): Options | undefined {
  const words = input
    .toLowerCase()
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => word.replace(/^-+/, ''))
  if (words.some((word) => ['help', 'h', '?'].includes(word))) return undefined
  const isPreview = (word: string): boolean => ['preview', 'dry-run', 'show'].includes(word)
  const isForce = (word: string): boolean => word === 'force' || word === 'f'
  const unknown = words.find((word) => !isPreview(word) && !isForce(word))
  if (unknown !== undefined)
    throw new Error(`Nothing was changed: "${unknown.slice(0, 40)}" is not an option.\n${USAGE}`)
  return { isPreview: words.some(isPreview), force: words.some(isForce) }
}

export function assertIdle({ ctx }: RewindServices, sessionId: string): void {
  if (isWorking(ctx, sessionId)) throw new Error('The agent is working. Stop it, or wait for its turn to end.')
}

/** The moment at which the prompt of turn `number` was sent. */
export function beforeTurn(log: SessionLog, number: number): Destination {
  const point = turnsOf(log.events).findLast(({ turn, end }) => turn < number && end)?.end ?? START
  return { log, present: log, point, commandsBefore: Infinity, label: `before turn ${number}` }
}

/** Whether `/undo` should go on with the last restore, rather than start on another turn. */
function isUnfinished(restore: Restore, log: SessionLog, force: boolean): boolean {
  if (restore.state !== 'undone') return true
  const isConcerned = [restore.session, restore.child].includes(log.info.id)
  const hasMovedOn = turnsOf(log.events).some(({ startedAt }) => startedAt > restore.time)
  return force && restore.left.length > 0 && isConcerned && !hasMovedOn
}

async function finish(
  services: RewindServices,
  { store, restorer }: Workshop,
  log: SessionLog,
  restore: Restore,
  { isPreview, force }: Options,
): Promise<string> {
  const plan = await (isPreview
    ? restorer.planFinish(restore, force)
    : store.exclusive(() => restorer.finish(restore, force)))
  const files = reportFiles(plan, store.folder)
  const summary = isPreview
    ? `/undo would finish the last undo, reverting ${countFiles(files)}. Nothing has been changed.`
    : `Finished the last undo, reverting ${countFiles(files)}. The conversation goes on in a new session: ${restore.child}`
  if (!isPreview && log.info.id !== restore.child)
    services.moves.set(log.info.id, { sessionId: restore.child, turn: restore.keptTurns, files })
  services.snapshots.revision++
  return [summary, ...listFiles(files, '/undo', isPreview)].join('\n')
}

async function undo(services: RewindServices, log: SessionLog, options: Options): Promise<string> {
  const workshop = await workshopOf(services, log)
  const timeline = await workshop.store.exclusive(() => workshop.store.journal.refresh())
  const last = latestRestore(timeline, log.info.id)
  if (last && isUnfinished(last, log, options.force)) return finish(services, workshop, log, last, options)

  const turn = turnsOf(log.events).findLast((one) => !isUndone(timeline, one))?.turn
  if (turn === undefined) throw new Error('There is no turn to undo.')
  const to = beforeTurn(log, turn)
  if (options.isPreview) {
    const { files } = await preview(services, to, options.force)
    const summary = `/undo would take back turn ${turn} and revert ${countFiles(files)}. Nothing has been changed.`
    return [summary, ...listFiles(files, '/undo', true)].join('\n')
  }
  const { sessionId, files } = await takeBackWithFiles(services, to, options.force)
  return [
    `Took back turn ${turn} and reverted ${countFiles(files!)}. The conversation goes on from ${describePoint(to.point.turn)} in a new session: ${sessionId}`,
    '/redo puts the files back.',
    ...listFiles(files!, '/undo'),
  ].join('\n')
}

async function redo(services: RewindServices, log: SessionLog, { isPreview, force }: Options): Promise<string> {
  const { store, restorer } = await workshopOf(services, log)
  return store.exclusive(async () => {
    const restore = latestRestore(await store.journal.refresh(), log.info.id, force)
    if (!restore) throw new Error('There is no undo to reverse.')
    const files = reportFiles(
      await (isPreview ? restorer.planRedo(restore, force) : restorer.redo(restore, force)),
      store.folder,
    )
    const listed = listFiles(files, '/redo', isPreview)
    if (isPreview) return [`/redo would put back ${countFiles(files)}. Nothing has been changed.`, ...listed].join('\n')
    const turns = restore.turns.map(({ sessionId, turn }) => ({ sessionId, turn }))
    announceAbandoned(services.ctx, { workspace: log.info.cwd, turns, isAbandoned: false })
    services.snapshots.revision++
    const where = restore.session === log.info.id ? '' : ` The conversation that made them is in ${restore.session}.`
    return [`Put back ${countFiles(files)}.${where}`, ...listed].join('\n')
  })
}

export function mountUndo(services: RewindServices): void {
  const commands = [
    ['undo', 'Take back the last turn, with its file changes', undo],
    ['redo', 'Put back the files that the last undo reverted', redo],
  ] as const
  for (const [name, description, perform] of commands) {
    registerCommand(services.ctx, {
      name,
      description,
      hint: '[preview] [force]',
      async run({ agent, input }) {
        const options = readOptions(input)
        if (!options) return USAGE
        assertIdle(services, agent.id)
        return perform(services, await readSessionLog(services.ctx, agent.id), options)
      },
    })
  }
}
