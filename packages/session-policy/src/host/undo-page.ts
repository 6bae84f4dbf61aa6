import { sliceText } from '@dsh-context-kit/core/text'
import { serveRpc } from '@dsh-context-kit/dsh-adapter/server/rpc'
import { readSessionLog } from '@dsh-context-kit/dsh-adapter/server/session-reads'
import { refuse } from '../domain/refusals.ts'
import { blobOf, modeOf, NOT_HELD } from '../domain/undo/journal.ts'
import type { Change, Timeline } from '../domain/undo/journal.ts'
import { netChanges } from '../domain/undo/plan.ts'
import { isUndone, turnsOf } from '../domain/undo/session-turns.ts'
import type { SessionTurn } from '../domain/undo/session-turns.ts'
import { undoProtocol } from '../protocol.ts'
import type { ChangedFile } from '../protocol.ts'
import type { RewindServices } from './rewind-services.ts'
import { preview, takeBackWithFiles, workshopOf } from './take-back.ts'
import { assertIdle, beforeTurn } from './undo.ts'

const MAX_FILES = 200
const MAX_PATCH_LENGTH = 100_000

function changesIn({ spans }: Timeline, turn: SessionTurn | undefined): Change[] {
  return netChanges(spans.filter(({ key, isVoid }) => key === turn?.key && !isVoid)).changes
}

function describe([path, from, to]: Change): ChangedFile {
  if (from === null || to === null) return { path, change: from === null ? 'added' : 'deleted' }
  return { path, change: blobOf(from) === blobOf(to) ? 'mode' : 'modified' }
}

export function mountUndoPage(services: RewindServices): void {
  const { ctx, snapshots, moves } = services
  serveRpc(ctx, 'agent-rewind', undoProtocol, {
    async changes({ sessionId, revision: known }) {
      const { revision } = snapshots
      if (revision === known) return null
      const log = await readSessionLog(ctx, sessionId)
      const place = await workshopOf(services, log).catch(() => undefined)
      const timeline = (await place?.store.journal.refresh()) ?? { spans: [], restores: [] }
      const all = turnsOf(log.events)
      const turns = all.flatMap((one) => {
        const changes = changesIn(timeline, one)
        const { turn, startedAt } = one
        const files = changes.slice(0, MAX_FILES).map(describe)
        return files.length === 0
          ? []
          : { turn, startedAt, files, fileCount: changes.length, isUndone: isUndone(timeline, one) }
      })
      return { revision, turns, lastTurn: all.at(-1)?.turn ?? 0, move: moves.get(sessionId) }
    },
    async diff({ sessionId, turn, path }) {
      const log = await readSessionLog(ctx, sessionId)
      const { store } = await workshopOf(services, log)
      const changes = changesIn(
        await store.journal.refresh(),
        turnsOf(log.events).find((one) => one.turn === turn),
      )
      const change = changes.find(([changed]) => changed === path)
      if (!change) throw refuse('snapshotGone')
      const [, from, to] = change
      const patch = to === NOT_HELD ? '' : await store.blobs.diff(blobOf(from), blobOf(to))
      const [before, after] = [from, to].map((state) => state && blobOf(state) && (modeOf(state) & 0o7777).toString(8))
      return {
        patch: sliceText(patch, 0, MAX_PATCH_LENGTH),
        isClipped: patch.length > MAX_PATCH_LENGTH,
        modes: before && after && before !== after ? [before, after] : undefined,
      }
    },
    async preview({ sessionId, turn }) {
      return (await preview(services, beforeTurn(await readSessionLog(ctx, sessionId), turn), false)).files
    },
    async undo({ sessionId, turn }) {
      assertIdle(services, sessionId)
      const log = await readSessionLog(ctx, sessionId)
      if (!turnsOf(log.events).some((one) => one.turn === turn)) throw refuse('noSuchTurn', { turn })
      await takeBackWithFiles(services, beforeTurn(log, turn), false)
      return null
    },
  })
}
