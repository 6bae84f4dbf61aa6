/** Applies the kit's retention to captures, where a dropped session leaves a note of what it held. */
import { readdir, rm } from 'node:fs/promises'
import { BLOCK_BYTES, bytesOf, Retention, storedFiles } from '@dsh-context-kit/core/retention'
import type { StoredFile } from '@dsh-context-kit/core/retention'
import { readDropped } from './dropped.ts'
import { NewerFormatError } from './frames.ts'
import { CAPTURES_SUFFIX, DROPPED_SUFFIX, SessionFiles } from './session-files.ts'

const NOTE_LIFETIME_DAYS = 365
const NOTES_SHARE = 0.1
/** Other files are never touched: the root may be a folder that holds other things. */
const OWN_FILE = /^[\da-f]{32}\.(?:captures|dropped)$/
/** What a killed writer of the first release left. */
const OLD_DRAFT = /^[\da-f]{32}\.captures\.rewriting$/

export interface QuotaOptions {
  root: string
  maxStoredBytes: number
  retentionDays: number
  now: () => number
}

function keyOf({ name }: StoredFile): string {
  return name.split('.')[0]!
}

/** The bytes that `drop` freed. Files in a later release's format are passed over. */
async function unlessNewer(drop: () => Promise<number>): Promise<number> {
  try {
    return await drop()
  } catch (error) {
    if (error instanceof NewerFormatError) return 0
    throw error
  }
}

export class Quota {
  readonly #options: QuotaOptions
  readonly #sessions: Retention
  readonly #notes: Retention

  constructor(options: QuotaOptions) {
    const { maxStoredBytes, retentionDays, now } = options
    this.#options = options
    this.#sessions = new Retention({ maxBytes: maxStoredBytes, retentionDays, now })
    this.#notes = new Retention({ maxBytes: maxStoredBytes * NOTES_SHARE, retentionDays: NOTE_LIFETIME_DAYS, now })
  }

  /** Makes room for `bytes` more, never at the cost of the session `spare`, and says if it could. Needs the store's lock. */
  async reserve(bytes: number, spare: string): Promise<boolean> {
    if (!this.#sessions.count(bytes)) return true
    let stored = await this.#list()
    if (await this.#dropSessions(stored, bytes, spare)) stored = await this.#list()
    let used = bytesOf(stored.sessions) + bytesOf(stored.looseNotes)
    const drop = ({ path, bytes: size }: StoredFile): Promise<number> =>
      unlessNewer(async () => {
        await readDropped(path)
        await rm(path, { force: true })
        used -= size
        return size
      })
    await this.#notes.sweep(
      stored.looseNotes.filter((note) => keyOf(note) !== spare),
      { drop },
    )
    return used + bytes <= this.#options.maxStoredBytes
  }

  /** A note stays while its session has captures, so it counts with them. The others are loose. */
  async #list(): Promise<Record<'sessions' | 'looseNotes', StoredFile[]>> {
    const { root } = this.#options
    const names = await readdir(root)
    for (const { path } of await storedFiles(
      root,
      names.filter((name) => OLD_DRAFT.test(name)),
    ))
      await rm(path)
    const files = await storedFiles(
      root,
      names.filter((name) => OWN_FILE.test(name)),
    )
    const notes = new Map(files.filter(({ name }) => name.endsWith(DROPPED_SUFFIX)).map((note) => [keyOf(note), note]))
    const sessions: StoredFile[] = []
    for (const file of files.filter(({ name }) => name.endsWith(CAPTURES_SUFFIX))) {
      sessions.push({ ...file, bytes: file.bytes + (notes.get(keyOf(file))?.bytes ?? 0) })
      notes.delete(keyOf(file))
    }
    return { sessions, looseNotes: [...notes.values()] }
  }

  /** Says whether any session went. */
  async #dropSessions(
    { sessions, looseNotes }: Record<'sessions' | 'looseNotes', StoredFile[]>,
    incomingBytes: number,
    spare: string,
  ): Promise<boolean> {
    const { root, maxStoredBytes } = this.#options
    let dropped = 0
    // Loose notes are cut to their share afterwards, so no more than that counts.
    const noteBytes = (): number => Math.min(bytesOf(looseNotes) + dropped * BLOCK_BYTES, maxStoredBytes * NOTES_SHARE)
    const drop = (file: StoredFile, hasExpired: boolean): Promise<number> =>
      unlessNewer(async () => {
        const session = new SessionFiles(root, keyOf(file))
        await session.refresh()
        await session.keep(0, hasExpired ? 'expired' : 'quota')
        const before = noteBytes()
        dropped++
        return file.bytes - (noteBytes() - before)
      })
    await this.#sessions.sweep(
      sessions.filter((file) => keyOf(file) !== spare),
      { usedBytes: bytesOf(sessions) + noteBytes(), incomingBytes, drop },
    )
    return dropped > 0
  }
}
