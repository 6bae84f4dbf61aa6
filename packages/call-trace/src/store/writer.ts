import { closeSync, constants, mkdirSync, openSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { errorCode } from '@dsh-context-kit/core/errors'
import { appendWhole } from '@dsh-context-kit/core/files'
import { PRIVATE_DIRECTORY_MODE, PRIVATE_FILE_MODE } from '@dsh-context-kit/core/private'
import { Retention, storedFiles } from '@dsh-context-kit/core/retention'
import type { Logger } from 'pino'
import type { TracedCall } from '../domain/call.ts'
import { beat, HEARTBEAT_MS, removeSilentHeartbeats, thisProcess } from './liveness.ts'
import { FORMAT_VERSION, listFolder, SEGMENT_SPAN_MS, segmentName, segmentsIn } from './segments.ts'
import type { Limits } from './segments.ts'

/** Whose segment a record goes to. */
export interface Owner {
  /** From the top session down to the calling agent. */
  agentIds: readonly string[]
  cwd: string | undefined
}

interface Segment {
  path: string
  startedAt: number
  bytes: number
}

const require = createRequire(import.meta.url)

/** Every query lists the folder. */
const MAX_SEGMENTS = 10_000
const APPEND = constants.O_WRONLY | constants.O_APPEND

/** Appends records synchronously, so that each outlives a crash that follows it. It holds no file open and takes no lock. */
export class TraceWriter {
  readonly #folder: string
  readonly #segmentBytes: number
  readonly #retention: Retention
  readonly #onFault: (error: unknown) => void
  readonly #process = thisProcess()
  readonly #segments = new Map<string, Segment>()
  #logger: Logger | undefined
  #owner: Owner = { agentIds: [], cwd: undefined }
  /** Never goes back, even if the clock does: readers merge segments by it. */
  #time = 0
  #sequence = 0
  #pruning: Promise<void> | undefined
  #heartbeat: NodeJS.Timeout | undefined
  #closed = false

  /** `onFault` gets the errors of upkeep in the background. */
  constructor(folder: string, limits: Limits, onFault: (error: unknown) => void) {
    this.#folder = folder
    // A small quota gets small segments, so that deleting one does not take most of the history.
    this.#segmentBytes = Math.min(limits.maxFileBytes, limits.maxTotalBytes / 8)
    this.#retention = new Retention({ ...limits, maxBytes: limits.maxTotalBytes, maxFiles: MAX_SEGMENTS })
    this.#onFault = onFault
  }

  /** The record is in its file when this returns. Throws if the disk refuses it. */
  write(owner: Owner, call: TracedCall): void {
    this.#owner = owner
    this.#time = Math.max(this.#time, Date.now())
    try {
      this.#logger ??= this.#createLogger()
      this.#logger.info(call)
    } finally {
      this.#pruneIfDue()
    }
  }

  /** Ends the upkeep. A call that is still running can write its end afterwards. */
  async close(): Promise<void> {
    this.#closed = true
    clearInterval(this.#heartbeat)
    await this.#pruning
  }

  #createLogger(): Logger {
    const { pino } = require('./pino.ts') as typeof import('./pino.ts')
    return pino(
      { base: { v: FORMAT_VERSION, ...this.#process }, timestamp: () => `,"time":${this.#time}` },
      { write: (line) => this.#append(line) },
    )
  }

  #append(line: string): void {
    const bytes = Buffer.byteLength(line)
    const key = `${this.#owner.agentIds.join('/')}\n${this.#owner.cwd}`
    const current = this.#segments.get(key)
    const hasRoom = current && current.bytes + bytes <= this.#segmentBytes
    const opened = hasRoom && this.#time - current.startedAt < SEGMENT_SPAN_MS ? this.#reopen(current) : undefined
    const { segment, file } = opened ?? this.#create()
    this.#segments.set(key, segment)
    try {
      appendWhole(file, segment.bytes, line)
      segment.bytes += bytes
      this.#retention.count(bytes)
    } catch (error) {
      // Half a line that could not be taken back would spoil the next.
      if ((error as NodeJS.ErrnoException).syscall === 'ftruncate') this.#segments.delete(key)
      throw error
    } finally {
      closeSync(file)
    }
  }

  /** Opening for each record is what notices that another process has cleared or pruned the segment. */
  #reopen(segment: Segment): { segment: Segment; file: number } | undefined {
    try {
      return { segment, file: openSync(segment.path, APPEND) }
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return undefined
      throw error
    }
  }

  #create(): { segment: Segment; file: number } {
    mkdirSync(this.#folder, { recursive: true, mode: PRIVATE_DIRECTORY_MODE })
    beat(this.#folder, this.#process)
    if (!this.#closed) this.#heartbeat ??= setInterval(() => this.#keepUp(), HEARTBEAT_MS).unref()
    const path = join(this.#folder, segmentName(this.#time, this.#owner.cwd, this.#owner.agentIds, this.#sequence++))
    return { segment: { path, startedAt: this.#time, bytes: 0 }, file: openSync(path, 'ax', PRIVATE_FILE_MODE) }
  }

  #keepUp(): void {
    for (const [key, { startedAt }] of this.#segments) {
      if (Date.now() - startedAt > SEGMENT_SPAN_MS) this.#segments.delete(key)
    }
    this.#pruneIfDue()
    try {
      beat(this.#folder, this.#process)
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') this.#onFault(error)
    }
  }

  #pruneIfDue(): void {
    if (this.#pruning || !this.#retention.count(0)) return
    this.#pruning = this.#prune()
      .catch(this.#onFault)
      .finally(() => (this.#pruning = undefined))
  }

  async #prune(): Promise<void> {
    const names = listFolder(this.#folder)
    await this.#retention.sweep(await storedFiles(this.#folder, segmentsIn(names, {}).reverse()))
    removeSilentHeartbeats(this.#folder, names)
  }
}
