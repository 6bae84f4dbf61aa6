import type { Redactor } from '@dsh-context-kit/core/redact'
import { commandOf, describeCall, parseArguments, runsProgram } from '@dsh-context-kit/dsh-adapter/server/builtin-tools'
import { CallReader } from '@dsh-context-kit/dsh-adapter/server/call-reports'
import { fileNewsOf } from '@dsh-context-kit/dsh-adapter/server/file-news'
import { meaningOfCall, meaningOfMessage } from '@dsh-context-kit/dsh-adapter/server/meanings'
import { logLength, readEvents, sessionInfo } from '@dsh-context-kit/dsh-adapter/server/session'
import type { HostSession } from '@dsh-context-kit/dsh-adapter/server/session'
import { History } from '../domain/history/history.ts'
import type { Vocabulary } from '../domain/history/vocabulary.ts'

export const vocabulary: Vocabulary = {
  parseArguments,
  describeCall,
  commandOf,
  runsProgram,
  fileNewsOf,
  meaningOfCall,
  meaningOfMessage,
  readCalls() {
    const reader = new CallReader()
    return (event) => reader.add(event)
  },
}

/** Each live session's history, released with the session. */
export class Histories {
  readonly #folded = new WeakMap<HostSession, { history: History; length: number }>()
  readonly #redactor: Redactor

  constructor(redactor: Redactor) {
    this.#redactor = redactor
  }

  /** The history as of now. Only the events since the last call are read. */
  of(session: HostSession): History {
    const folded = this.#folded.get(session) ?? {
      history: new History(vocabulary, this.#redactor, sessionInfo(session).cwd),
      length: 0,
    }
    this.#folded.set(session, folded)
    const length = logLength(session)
    for (const event of readEvents(session, folded.length, length)) {
      // An event that throws then fails one call, and not every later one.
      folded.length = event.seq + 1
      folded.history.add(event)
    }
    folded.length = length
    return folded.history
  }
}
