/** Reading segments backwards, a little at a time. */
import { closeSync, openSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { errorCode } from '@dsh-context-kit/core/errors'
import * as z from 'zod'
import { STATUSES } from '../domain/call.ts'
import { FORMAT_VERSION, SEGMENT_SPAN_MS, startOf, statOf } from './segments.ts'

const recordSchema = z.lazy(() =>
  z.object({
    v: z.literal(FORMAT_VERSION),
    time: z.number(),
    pid: z.int().positive(),
    hostname: z.string(),
    run: z.string().regex(/^[\da-z-]+$/),
    id: z.string(),
    parentId: z.string().optional(),
    callId: z.string(),
    name: z.string(),
    status: z.enum(STATUSES),
    args: z.unknown(),
    summary: z.string(),
    errorCode: z.string().optional(),
    turn: z.number().nullable(),
    step: z.number().nullable(),
    agentId: z.string(),
    sessionId: z.string(),
    cwd: z.string().optional(),
    durationMs: z.number().nullable(),
    ts: z.string(),
  }),
)

export type StoredRecord = z.output<typeof recordSchema>

/** Told of a segment each time that a complete line of it is skipped. */
export type OnDamage = (path: string) => void

const CHUNK_BYTES = 32 * 1024
/** Several times the longest record that the settings allow. */
const MAX_LINE_BYTES = 1024 * 1024
const NEWLINE = 0x0a
/** File times come from a coarser clock than records' times; FAT rounds them to two seconds. */
const FILE_TIME_SLACK_MS = 2000

/** Shorter than asked if the file has shrunk or gone. */
function readRange(path: string, start: number, end: number): Buffer {
  let file: number | undefined
  try {
    file = openSync(path, 'r')
    const buffer = Buffer.allocUnsafe(end - start)
    return buffer.subarray(0, readSync(file, buffer, 0, buffer.length, start))
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return Buffer.alloc(0)
    throw error
  } finally {
    if (file !== undefined) closeSync(file)
  }
}

function* linesBackwards(path: string, size: number): Generator<string> {
  let rest: Buffer = Buffer.alloc(0)
  for (let end = size; end > 0; end -= CHUNK_BYTES) {
    const chunk = readRange(path, Math.max(0, end - CHUNK_BYTES), end)
    rest = rest.length > MAX_LINE_BYTES ? chunk : Buffer.concat([chunk, rest])
    for (let at = rest.lastIndexOf(NEWLINE); at >= 0; at = rest.lastIndexOf(NEWLINE)) {
      yield rest.toString('utf8', at + 1)
      rest = rest.subarray(0, at)
    }
  }
  yield rest.toString()
}

/** `undefined` for a blank, torn or foreign line. */
function parseRecord(line: string): StoredRecord | undefined {
  // `trim` also takes the BOM and CR that an editor may have added.
  const json = line.trim()
  try {
    return json ? recordSchema.safeParse(JSON.parse(json)).data : undefined
  } catch {
    return undefined
  }
}

function* segmentBackwards(path: string, size: number, onDamage?: OnDamage): Generator<StoredRecord> {
  // What follows the last line feed may still be being written.
  let isComplete = false
  for (const line of linesBackwards(path, size)) {
    const record = parseRecord(line)
    if (record) yield record
    else if (isComplete && line.trim()) onDamage?.(path)
    isComplete = true
  }
}

interface Cursor {
  name: string
  /** No record still to come from this segment is later. Exact once `next` is set. */
  time: number
  next?: StoredRecord
  records: Generator<StoredRecord>
}

/** Keeps `cursors` ordered with the latest last. */
function insert(cursors: Cursor[], cursor: Cursor): void {
  const before = cursors.findLastIndex(
    ({ time, name }) => time < cursor.time || (time === cursor.time && name < cursor.name),
  )
  cursors.splice(before + 1, 0, cursor)
}

/**
 * The records of the segments `names` (newest first) that were written from `since` on, latest first.
 * A segment is looked at only once its name, and opened only once its file time, says that it could be next.
 */
export function* recordsBackwards(
  folder: string,
  names: readonly string[],
  since: number,
  onDamage?: OnDamage,
): Generator<StoredRecord> {
  const cursors: Cursor[] = []
  const boundOf = (name: string | undefined): number =>
    name === undefined ? -Infinity : startOf(name) + SEGMENT_SPAN_MS
  let unseen = 0
  let bound = boundOf(names[0])
  for (;;) {
    for (; bound >= Math.max(since, cursors.at(-1)?.time ?? since); bound = boundOf(names[++unseen])) {
      const name = names[unseen]!
      const stats = statOf(folder, name)
      if (!stats?.isFile()) continue
      const time = Math.min(bound, stats.mtimeMs + FILE_TIME_SLACK_MS)
      insert(cursors, { name, time, records: segmentBackwards(join(folder, name), stats.size, onDamage) })
    }
    const cursor = cursors.pop()
    if (!cursor || cursor.time < since) return
    if (cursor.next) yield cursor.next
    const next = cursor.records.next()
    if (!next.done) insert(cursors, { ...cursor, next: next.value, time: next.value.time })
  }
}
