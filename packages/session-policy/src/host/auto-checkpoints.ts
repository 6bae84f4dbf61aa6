import { existsSync } from 'node:fs'
import { onSessionEvent, sessionInfo } from '@dsh-context-kit/dsh-adapter/server/session'
import { MAX_NOTE_LENGTH } from '../domain/labels.ts'
import { AUTO_ERROR, AUTO_TURN } from '../domain/ledger.ts'
import type { Checkpoint } from '../domain/ledger.ts'
import { timeOf } from '../domain/turns.ts'
import type { RewindServices } from './rewind-services.ts'

export function mountAutoCheckpoints({ ctx, health, background, ledgers, storable, record }: RewindServices): void {
  onSessionEvent(ctx, (session, end) => {
    if (end.type !== 'turn-end') return
    const { isSubagent, cwd } = sessionInfo(session)
    if (isSubagent || cwd === undefined || !existsSync(ledgers.of(session).workspace)) return
    // Asked for now, while the host still has the session's file policy.
    const ledger = ledgers.writable(session)
    ledger.catch(() => undefined)
    background.run(session, 'could not record an automatic checkpoint', async () => {
      const point = { time: timeOf(end), sessionId: session.id, at: { turn: end.turn } }
      const entries: Checkpoint[] = [
        { ...point, label: AUTO_TURN, ...(end.reason !== 'completed' && { note: end.reason }) },
      ]
      if (end.reason === 'error')
        entries.push({ ...point, label: AUTO_ERROR, note: storable(end.error ?? '', MAX_NOTE_LENGTH) })
      await record(await ledger, entries)
      health.worked(`recorded the end of turn ${end.turn}`)
    })
  })
}
