import { useTranslate } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { useRpc } from '@dsh-context-kit/dsh-adapter/browser/rpc'
import { useQuery } from '@dsh-context-kit/ui/query'
import { Loaded, Notice } from '@dsh-context-kit/ui/states'
import type { ReactElement } from 'react'
import type { TracedCall } from '../domain/call.ts'
import type { CallRow, TraceProtocol } from '../protocol.ts'
import { messages } from './messages.ts'

/** One argument a line, so that a command or a program reads as it was written. */
function argumentsText(args: unknown): string {
  if (typeof args !== 'object' || args === null || Array.isArray(args))
    return typeof args === 'string' ? args : JSON.stringify(args)
  const lines = Object.entries(args).map(
    ([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value, null, 2)}`,
  )
  return lines.join('\n') || '{}'
}

function Contents({ call }: { call: TracedCall }): ReactElement {
  const t = useTranslate(messages)
  const { status, summary, turn, step, agentId, sessionId } = call
  const absent = status === 'running' ? 'stillRunning' : status === 'interrupted' ? 'neverEnded' : 'noOutput'
  const facts = [
    turn !== null && step !== null && t('position', { turn, step }),
    agentId !== sessionId && t('subagent', { id: agentId.slice(-8) }),
    call.errorCode,
    call.callId,
  ]
  return (
    <>
      <h4>{t('arguments')}</h4>
      <pre className="ck-code">{argumentsText(call.args)}</pre>
      <h4>{t('result')}</h4>
      {summary ? <pre className="ck-code">{summary}</pre> : <p>{t(absent)}</p>}
      <p className="ck-small ck-muted">{facts.filter(Boolean).join(' · ')}</p>
    </>
  )
}

export function CallDetail({ row: { id, agentId, status } }: { row: CallRow }): ReactElement {
  const t = useTranslate(messages)
  const rpc = useRpc<TraceProtocol>()
  const query = useQuery([id, status], (signal) => rpc('call', { id, agentId }, signal), { keepPrevious: true })
  return (
    <div className="tr-detail">
      <Loaded query={query}>{(call) => (call ? <Contents call={call} /> : <Notice>{t('deleted')}</Notice>)}</Loaded>
    </div>
  )
}
