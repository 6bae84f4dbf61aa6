import { createRedactor } from '@dsh-context-kit/core/redact'
import { clipLine } from '@dsh-context-kit/core/text'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import type { Health } from '@dsh-context-kit/dsh-adapter/server/health'
import type { HostSession } from '@dsh-context-kit/dsh-adapter/server/session'
import type { RewindConfig } from '../config.ts'
import { addToLedger } from '../domain/ledger.ts'
import type { Checkpoint, LedgerEdit } from '../domain/ledger.ts'
import { Background } from './background.ts'
import { writableMemoryFile } from './workspace.ts'

export interface RewindServices {
  ctx: HostContext
  health: Health
  background: Background
  /** `text` as the ledger may hold it: redacted, on one line and clipped. */
  storable: (text: string, maxLength: number) => string
  /** Adds to the ledger in the session's workspace, under that session's file policy. */
  record: (session: HostSession, entries: Checkpoint[]) => Promise<LedgerEdit>
}

export function createRewindServices(ctx: HostContext, config: RewindConfig, health: Health): RewindServices {
  const redactor = createRedactor()
  return {
    ctx,
    health,
    background: new Background(ctx, health),
    storable: (text, maxLength) => clipLine(redactor.text(text).replace(/\p{Cc}/gu, ' '), maxLength),
    async record(session, entries) {
      const file = await writableMemoryFile(ctx, session, 'checkpoints')
      return file.update((text) => addToLedger(text, entries, config.maxCheckpoints))
    },
  }
}
