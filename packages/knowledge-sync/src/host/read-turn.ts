import type { SessionEvent, ToolCall, TurnEnd } from '@dsh-context-kit/core/events'
import { changedFile, isFailure, parseArguments } from '@dsh-context-kit/dsh-adapter/server/builtin-tools'
import { viewedFile } from '@dsh-context-kit/dsh-adapter/server/file-reads'
import { isRequest } from '@dsh-context-kit/dsh-adapter/server/messages'
import { withoutControls } from '../domain/controls.ts'
import { isKnowledgeCall } from '../domain/turn.ts'
import type { Call, Turn } from '../domain/turn.ts'

function callOf(call: ToolCall, result: { text: string; isError: boolean } | undefined): Call {
  // A recalled document may quote the exit code of an old failure.
  const failed = result !== undefined && (isKnowledgeCall(call) ? result.isError : isFailure(result))
  const written = changedFile(call)
  const path = written ?? viewedFile(call)
  return {
    name: call.name,
    arguments: parseArguments(call),
    result: result && withoutControls(result.text),
    failed,
    ...(path !== undefined && result && !failed && { file: { path, written: written !== undefined } }),
  }
}

/** Takes the events from a turn's start to its end. */
export function readTurn(events: readonly SessionEvent[], end: TurnEnd): Turn {
  const requests = events.filter((event) => event.type === 'user-message').filter(isRequest)
  const replies = events.filter((event) => event.type === 'assistant-message')
  // A result that replaces another is a shortened copy, and may belong to an earlier turn.
  const originals = events
    .filter((event) => event.type === 'tool-result')
    .filter(({ replaces }) => replaces === undefined)
  const results = new Map(originals.map((result) => [`${result.step}:${result.callId}`, result]))
  const calls = events.flatMap((event) => {
    if (event.type === 'nested-call') return [callOf(event, event)]
    return event.type === 'tool-call' ? [callOf(event, results.get(`${event.step}:${event.callId}`))] : []
  })
  const said = replies.map(({ text }) => withoutControls(text).trim()).filter(Boolean)
  // What comes with a call is only a remark, unless the turn was completed with nothing said after it.
  const concluded = end.reason === 'completed' || (replies.at(-1)?.calls.length === 0 && end.reason === 'max-tokens')
  const conclusion = concluded ? (said.pop() ?? '') : ''
  return {
    key: requests[0]?.id ?? replies[0]?.id ?? `${end.time}:${end.turn}`,
    number: end.turn,
    endedAt: end.time,
    request: requests
      .map(({ text }) => withoutControls(text).trim())
      .join('\n\n')
      .trim(),
    remarks: said,
    conclusion,
    calls,
    outcome: end.reason,
    error: end.error,
  }
}
