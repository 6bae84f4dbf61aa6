/** The doctor and undo are separate rows, so one asks the other through a Cordis event. */
import type { Wording } from '@dsh-context-kit/core/language'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import type { HostSession } from '@dsh-context-kit/dsh-adapter/server/session'

const ASK = 'dsh-context-kit/undo-status'

type Reason = Promise<Wording | undefined>

export function answerUndoStatus(ctx: HostContext, whyNone: (session: HostSession) => Reason): void {
  ctx.on(ASK, (session: HostSession, reasons: Reason[]) => void reasons.push(whyNone(session)))
}

export async function undoStatus(ctx: HostContext, session: HostSession): Promise<Wording> {
  const reasons: Reason[] = []
  ctx.emit(ASK, session, reasons)
  const reason = await (reasons[0] ?? { en: 'the row agent-rewind is not mounted.', zh: 'agent-rewind 行未启用。' })
  if (reason) return { en: `No undo of files: ${reason.en}`, zh: `无法撤销文件改动：${reason.zh}` }
  return { en: 'Undo: turns in this workspace get snapshots.', zh: '撤销：此工作区的每一轮都会生成快照。' }
}
