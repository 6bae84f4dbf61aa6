/** The doctor and undo are separate rows, so one asks the other through a Cordis event. */
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import type { HostSession } from '@dsh-context-kit/dsh-adapter/server/session'

const ASK = 'dsh-context-kit/undo-status'

type Reason = Promise<string | undefined>

export function answerUndoStatus(ctx: HostContext, whyNone: (session: HostSession) => Reason): void {
  ctx.on(ASK, (session: HostSession, reasons: Reason[]) => void reasons.push(whyNone(session)))
}

export async function undoStatus(ctx: HostContext, session: HostSession): Promise<string> {
  const reasons: Reason[] = []
  ctx.emit(ASK, session, reasons)
  const reason = await (reasons[0] ?? 'the row agent-rewind is not mounted.')
  return reason === undefined ? 'Undo: turns in this workspace get snapshots.' : `No undo of files: ${reason}`
}
