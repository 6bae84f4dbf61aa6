import {
  changedFile,
  describeCall,
  isFailure,
  parseArguments,
  runsProgram,
} from '@dsh-context-kit/dsh-adapter/server/builtin-tools'
import { isRequest } from '@dsh-context-kit/dsh-adapter/server/messages'
import { logLength, readEvents } from '@dsh-context-kit/dsh-adapter/server/session'
import type { HostSession } from '@dsh-context-kit/dsh-adapter/server/session'
import { History } from '../domain/history/history.ts'
import type { Vocabulary } from '../domain/history/vocabulary.ts'

export const vocabulary: Vocabulary = { parseArguments, describeCall, changedFile, isFailure, runsProgram, isRequest }

/** Each live session's history, released with the session. */
export class Histories {
  readonly #folded = new WeakMap<HostSession, { history: History; length: number }>()

  /** The history as of now. Only the events since the last call are read. */
  of(session: HostSession): History {
    const folded = this.#folded.get(session) ?? { history: new History(vocabulary), length: 0 }
    this.#folded.set(session, folded)
    const length = logLength(session)
    for (const event of readEvents(session, folded.length, length)) folded.history.add(event)
    folded.length = length
    return folded.history
  }
}
