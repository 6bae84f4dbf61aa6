import { hash } from 'node:crypto'
import { join } from 'node:path'
import type { SessionInfo } from '@dsh-context-kit/core/events'
import type { DropReason } from '../domain/vocabulary.ts'
import { CaptureLog } from './capture-log.ts'
import { addDropped, readDropped } from './dropped.ts'
import { keepNewest } from './trim.ts'

export type SessionIdentity = Pick<SessionInfo, 'id' | 'createdAt' | 'cwd'>

export const CAPTURES_SUFFIX = '.captures'
export const DROPPED_SUFFIX = '.dropped'

/** A session that reuses an id, at another time or in another directory, gets other files. */
export function sessionKey({ id, createdAt, cwd }: SessionIdentity): string {
  return hash('sha256', JSON.stringify([id, createdAt, cwd ?? null])).slice(0, 32)
}

/** The two files of one session. Changing them needs the store's lock. */
export class SessionFiles {
  readonly key: string
  readonly log: CaptureLog
  readonly droppedPath: string
  /** While the log ends with this number, no later one has been noted as dropped, and the note need not be read. */
  #lastGiven = 0

  constructor(root: string, key: string) {
    this.key = key
    this.log = new CaptureLog(join(root, key + CAPTURES_SUFFIX))
    this.droppedPath = join(root, key + DROPPED_SUFFIX)
  }

  refresh(): Promise<void> {
    return this.log.use('read', () => Promise.resolve())
  }

  /** Numbers are never reused, so a gap always means that calls were dropped. Call it once the log is read. */
  async nextNumber(): Promise<number> {
    const last = this.log.captures.calls.at(-1)?.number
    if (last === undefined || last !== this.#lastGiven) {
      this.#lastGiven = Math.max(last ?? 0, (await readDropped(this.droppedPath)).at(-1)?.to ?? 0)
    }
    return ++this.#lastGiven
  }

  /** Drops all but the newest `count` calls of the log as it was last read, and notes why. */
  async keep(count: number, reason: DropReason): Promise<void> {
    const { calls } = this.log.captures
    const last = calls.at(-1 - count)
    await keepNewest(this.log, count)
    if (last) await addDropped(this.droppedPath, { from: calls[0]!.number, to: last.number, reason })
    await this.refresh()
  }
}
