import { join } from 'node:path'
import { Queue } from '@dsh-context-kit/core/queue'
import { withFileLock } from '@dsh-context-kit/core/lock'
import { ensurePrivateDirectory } from '@dsh-context-kit/core/private'
import { DAY_MS, expiryOf } from '@dsh-context-kit/core/retention'
import type { Captures, Dropped, Outcome } from '../domain/capture.ts'
import type { Draft } from '../domain/dissect.ts'
import type { DropReason } from '../domain/vocabulary.ts'
import type { BlobReader, Frame } from './capture-log.ts'
import { addDropped, readDropped } from './dropped.ts'
import { Quota } from './quota.ts'
import type { QuotaOptions } from './quota.ts'
import { SessionFiles, sessionKey } from './session-files.ts'
import type { SessionIdentity } from './session-files.ts'
import { newestThatFit } from './trim.ts'

export interface StoreOptions extends QuotaOptions {
  maxCapturesPerSession: number
  /** Reading then leaves expired calls on disk, and only hides them. */
  readOnly?: boolean
}

export interface StoredSession {
  captures: Captures
  dropped: Dropped[]
  damaged: boolean
  revision: string
  bytes: number
  readBlob: BlobReader
}

export interface SessionWriter {
  /** Returns the call's number. */
  addCall(draft: Draft, outcome: Outcome | undefined): Promise<number>
  addOutcome(number: number, outcome: Outcome): Promise<void>
  /** Gives numbers to calls that were made but not captured. */
  skip(count: number, reason: DropReason): Promise<void>
}

const MAX_OPEN_SESSIONS = 32
/** One session may fill half of the quota, which leaves room for the copy that trimming it makes. */
const SESSION_SHARE = 0.5
const TRIMMED_SHARE = 0.25
/** Trimming rewrites the file, so it takes a fifth at once rather than one call for each new one. */
const TRIMMED_COUNT_SHARE = 0.8

/** Every session's captures. Safe for several processes on one folder; it touches no file until it is used. */
export class Store {
  readonly #options: StoreOptions
  readonly #quota: Quota
  readonly #open = new Map<string, SessionFiles>()
  readonly #queue = new Queue()

  constructor(options: StoreOptions) {
    this.#options = options
    this.#quota = new Quota(options)
  }

  read<T>(session: SessionIdentity, work: (stored: StoredSession) => T | Promise<T>): Promise<T> {
    return this.#inTurn(session, async (files) => {
      await files.refresh()
      if (this.#hasExpired(files) && !this.#options.readOnly) {
        await this.#locked(() => files.refresh().then(() => this.#dropExpired(files)))
      }
      const { log } = files
      const dropped = await readDropped(files.droppedPath)
      return log.use('read', async () =>
        work({
          ...(this.#options.readOnly ? this.#withoutExpired(files, dropped) : { captures: log.captures, dropped }),
          damaged: log.damaged,
          revision: `${log.revision}.${dropped.length}.${dropped.at(-1)?.to ?? 0}`,
          bytes: log.bytes,
          readBlob: log.blobReader(),
        }),
      )
    })
  }

  write(session: SessionIdentity, work: (writer: SessionWriter) => Promise<void>): Promise<void> {
    return this.#inTurn(session, (files) => this.#locked(() => work(this.#writer(files))))
  }

  delete(session: SessionIdentity): Promise<void> {
    return this.#inTurn(session, (files) => this.#locked(() => files.refresh().then(() => files.keep(0, 'deleted'))))
  }

  /** Frees the memory that the session's index holds. */
  release(session: SessionIdentity): void {
    this.#open.delete(sessionKey(session))
  }

  #inTurn<T>(session: SessionIdentity, work: (files: SessionFiles) => Promise<T>): Promise<T> {
    const key = sessionKey(session)
    const files = this.#open.get(key) ?? new SessionFiles(this.#options.root, key)
    this.#open.delete(key)
    this.#open.set(key, files)
    if (this.#open.size > MAX_OPEN_SESSIONS) this.#open.delete(this.#open.keys().next().value!)
    return this.#queue.run(() => work(files))
  }

  async #locked<T>(work: () => Promise<T>): Promise<T> {
    await ensurePrivateDirectory(this.#options.root)
    return withFileLock(join(this.#options.root, 'writer'), work)
  }

  #writer(files: SessionFiles): SessionWriter {
    const { log } = files
    const append = async (frame: Frame): Promise<void> => {
      if (!(await this.#quota.reserve(frame.bytes.length, files.key))) {
        throw new Error('maxStoredBytes is used up by files that cannot be dropped.')
      }
      await log.append(frame)
    }
    const skip = async (count: number, reason: DropReason): Promise<void> => {
      const from = await files.nextNumber()
      await addDropped(files.droppedPath, { from, to: from + count - 1, reason })
    }
    return {
      addCall: async (draft, outcome) => {
        // A file that was written under a larger quota must shrink before anything fits.
        if (log.bytes === 0) await files.refresh()
        if (log.bytes > this.#options.maxStoredBytes * SESSION_SHARE) await this.#trim(files)
        const number = await log.use('write', async () => {
          // The append replaces the unreadable frames, whose number is not known. One gap stands for them.
          if (log.damaged) await skip(1, 'damaged')
          const next = await files.nextNumber()
          await append(await log.prepareCall(next, draft, outcome))
          return next
        })
        await this.#trim(files)
        return number
      },
      addOutcome: (number, outcome) =>
        log.use('write', async () => {
          if (log.captures.calls.length > 0) await append(await log.prepareOutcome(number, outcome))
        }),
      skip: (count, reason) => files.refresh().then(() => skip(count, reason)),
    }
  }

  /** A session that has been in use for longer than the retention is rewritten once a day, not at every call. */
  #hasExpired({ log }: SessionFiles): boolean {
    const { calls } = log.captures
    const expiry = expiryOf(this.#options)
    return calls.length > 0 && (calls.at(-1)!.time < expiry || calls[0]!.time < expiry - DAY_MS)
  }

  /** What a host would show, which drops the expired calls first. */
  #withoutExpired(files: SessionFiles, dropped: Dropped[]): Pick<StoredSession, 'captures' | 'dropped'> {
    const { captures } = files.log
    if (!this.#hasExpired(files)) return { captures, dropped }
    const { calls, pieces } = captures
    const expiry = expiryOf(this.#options)
    const last = calls.findLastIndex(({ time }) => time < expiry)
    const expired: Dropped = { from: calls[0]!.number, to: calls[last]!.number, reason: 'expired' }
    return {
      captures: { calls: calls.slice(last + 1), pieces },
      dropped: [...dropped, expired].sort((a, b) => a.from - b.from),
    }
  }

  async #dropExpired(files: SessionFiles): Promise<void> {
    if (!this.#hasExpired(files)) return
    const { calls } = files.log.captures
    const expiry = expiryOf(this.#options)
    await this.#keep(files, calls.length - 1 - calls.findLastIndex(({ time }) => time < expiry), 'expired')
  }

  async #trim(files: SessionFiles): Promise<void> {
    const { maxCapturesPerSession, maxStoredBytes } = this.#options
    const { log } = files
    if (log.bytes > maxStoredBytes * SESSION_SHARE) {
      const count = Math.max(1, newestThatFit(log, maxStoredBytes * TRIMMED_SHARE))
      await this.#keep(files, count, 'quota', maxStoredBytes * TRIMMED_SHARE)
    }
    if (log.captures.calls.length > maxCapturesPerSession) {
      await this.#keep(files, Math.ceil(maxCapturesPerSession * TRIMMED_COUNT_SHARE), 'limit')
    }
    await this.#dropExpired(files)
  }

  /** `copyBytes` bounds the size of the new file, which exists beside the old one for a moment. */
  async #keep(files: SessionFiles, count: number, reason: DropReason, copyBytes = files.log.bytes): Promise<void> {
    const room = Math.min(copyBytes, this.#options.maxStoredBytes * TRIMMED_SHARE * 1.5)
    // Trimming goes ahead even without room, since it is what makes some.
    if (count > 0) await this.#quota.reserve(room, files.key)
    await files.keep(count, reason)
  }
}
