/** Keeps the whole store within its age and size, by dropping the sessions that were written longest ago. */
import { readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { unlessMissing } from '@dsh-context-kit/core/files'
import { sum } from '../domain/vocabulary.ts'
import { readDropped } from './dropped.ts'
import { NewerFormatError } from './frames.ts'
import { CAPTURES_SUFFIX, DROPPED_SUFFIX, SessionFiles } from './session-files.ts'
import { TEMPORARY_SUFFIX } from './trim.ts'

export const DAY_MS = 86_400_000
const SWEEP_EVERY_MS = 3_600_000
const NOTE_LIFETIME_MS = 365 * DAY_MS
const BLOCK_BYTES = 4096
/** Each process counts again after writing 1% of the quota, so the last tenth covers ten writers at once. */
const RECOUNT_SHARE = 0.01
const FULL_SHARE = 0.9
const NOTES_SHARE = 0.1

interface StoredFile {
  key: string
  suffix: string
  path: string
  bytes: number
  writtenAt: number
}

export interface QuotaOptions {
  root: string
  maxStoredBytes: number
  retentionDays: number
  now: () => number
}

function bytesOf(files: StoredFile[], suffix: string): number {
  return sum(files.filter((file) => file.suffix === suffix).map(({ bytes }) => bytes))
}

/** Files in a later release's format are passed over. */
async function unlessNewer(work: () => Promise<void>): Promise<void> {
  try {
    await work()
  } catch (error) {
    if (!(error instanceof NewerFormatError)) throw error
  }
}

export class Quota {
  readonly #options: QuotaOptions
  #counted = 0
  #writtenSince = 0
  #sweptAt = -Infinity

  constructor(options: QuotaOptions) {
    this.#options = options
  }

  /** Makes room for `bytes` more, never at the cost of the session `spare`, and says if it could. Needs the store's lock. */
  async reserve(bytes: number, spare: string): Promise<boolean> {
    const { maxStoredBytes, now } = this.#options
    this.#writtenSince += bytes
    const isDue =
      now() - this.#sweptAt > SWEEP_EVERY_MS ||
      this.#writtenSince > maxStoredBytes * RECOUNT_SHARE ||
      this.#counted + this.#writtenSince > maxStoredBytes * FULL_SHARE
    if (!isDue) return true
    this.#counted = (await this.#sweep(maxStoredBytes * (FULL_SHARE - RECOUNT_SHARE) - bytes, spare)) + bytes
    this.#writtenSince = 0
    this.#sweptAt = now()
    return this.#counted <= maxStoredBytes
  }

  /** Files that are not named as ours are never touched: `root` may be a folder that holds other things. */
  async #list(): Promise<StoredFile[]> {
    const files: StoredFile[] = []
    for (const name of await readdir(this.#options.root)) {
      const [, key, suffix] = /^([0-9a-f]{32})(\.captures(?:\.rewriting)?|\.dropped)$/.exec(name) ?? []
      const path = join(this.#options.root, name)
      const stats = key && (await unlessMissing(stat(path)))
      if (!stats) continue
      const bytes = Math.ceil(stats.size / BLOCK_BYTES) * BLOCK_BYTES
      files.push({ key, suffix: suffix!, path, bytes, writtenAt: stats.mtimeMs })
    }
    return files.sort((a, b) => a.writtenAt - b.writtenAt)
  }

  /** Returns the bytes in use afterwards. */
  async #sweep(maxBytes: number, spare: string): Promise<number> {
    const files = await this.#list()
    // Notes come second, since each dropped session leaves one.
    const hasDropped = await this.#dropSessions(files, maxBytes, spare)
    return this.#dropLeftovers(hasDropped ? await this.#list() : files, spare)
  }

  async #dropSessions(files: StoredFile[], maxBytes: number, spare: string): Promise<boolean> {
    const { root, retentionDays, maxStoredBytes, now } = this.#options
    const notes = new Map(files.filter(({ suffix }) => suffix === DROPPED_SUFFIX).map(({ key, bytes }) => [key, bytes]))
    // A note stays while its session has captures, so it counts with them. The others can be cut to their share.
    const sessions = files
      .filter(({ suffix }) => suffix === CAPTURES_SUFFIX)
      .map((file) => ({ ...file, bytes: file.bytes + (notes.get(file.key) ?? 0) }))
    let sessionBytes = bytesOf(sessions, CAPTURES_SUFFIX)
    let looseNoteBytes = bytesOf(files, CAPTURES_SUFFIX) + bytesOf(files, DROPPED_SUFFIX) - sessionBytes
    let hasDropped = false
    for (const { key, bytes, writtenAt } of sessions) {
      if (key === spare) continue
      const hasExpired = now() - writtenAt > retentionDays * DAY_MS
      if (!hasExpired && sessionBytes + Math.min(looseNoteBytes, maxStoredBytes * NOTES_SHARE) <= maxBytes) break
      await unlessNewer(async () => {
        const session = new SessionFiles(root, key)
        await session.refresh()
        await session.keep(0, hasExpired ? 'expired' : 'quota')
        sessionBytes -= bytes
        looseNoteBytes += BLOCK_BYTES
        hasDropped = true
      })
    }
    return hasDropped
  }

  /** Removes unfinished rewrites, and the oldest notes on sessions that have no captures left. */
  async #dropLeftovers(files: StoredFile[], spare: string): Promise<number> {
    const { maxStoredBytes, now } = this.#options
    const live = new Set(files.filter(({ suffix }) => suffix === CAPTURES_SUFFIX).map(({ key }) => key))
    let used = sum(files.map(({ bytes }) => bytes))
    let noteBytes = bytesOf(files, DROPPED_SUFFIX)
    for (const { key, suffix, path, bytes, writtenAt } of files.filter((file) => file.key !== spare)) {
      if (suffix.endsWith(TEMPORARY_SUFFIX)) {
        // Rewrites happen under the lock, so this one's writer was killed.
        await rm(path, { force: true })
        used -= bytes
      } else if (suffix === DROPPED_SUFFIX && !live.has(key)) {
        if (now() - writtenAt < NOTE_LIFETIME_MS && noteBytes < maxStoredBytes * NOTES_SHARE) continue
        await unlessNewer(async () => {
          await readDropped(path)
          await rm(path, { force: true })
          used -= bytes
          noteBytes -= bytes
        })
      }
    }
    return used
  }
}
