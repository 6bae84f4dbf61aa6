import { open } from 'node:fs/promises'
import type { FileHandle } from 'node:fs/promises'
import { unlessMissing } from '@dsh-context-kit/core/errors'
import { appendWhole } from '@dsh-context-kit/core/files'
import { PRIVATE_FILE_MODE } from '@dsh-context-kit/core/private'
import type { Call, Captures, Outcome, Piece } from '../domain/capture.ts'
import type { Draft } from '../domain/dissect.ts'
import { toRuns } from '../domain/runs.ts'
import { sum } from '../domain/vocabulary.ts'
import { bodyReader, encodeFrame, HEADER_BYTES, newHeader, readFrames, readHeader } from './frames.ts'
import type { Extent, FrameRecord } from './frames.ts'

interface BlobPlace {
  body: Extent
  offset: number
  length: number
  /** Its share of the compressed body. */
  storedBytes: number
}

/** Reads a stored text by its hash. */
export type BlobReader = (hash: string) => Promise<string | undefined>

/** A frame that is valid only as the next one of the log that prepared it. */
export interface Frame {
  record: FrameRecord
  bytes: Buffer
  bodyLength: number
}

class Index {
  readonly calls: Call[] = []
  readonly pieces: Piece[] = []
  readonly positions = new Map<string, number>()
  readonly blobs = new Map<string, BlobPlace>()
  /** By position: the pieces that are known to have all their texts here. */
  readonly whole: boolean[] = []
  readonly header: Buffer | undefined
  /** Where the last complete frame ends. */
  end: number

  constructor(header?: Buffer) {
    this.header = header
    this.end = header ? HEADER_BYTES : 0
  }

  add(record: FrameRecord, body: Extent): void {
    this.end = body.start + body.length
    if (!('call' in record)) {
      const position = this.calls.findLastIndex(({ number }) => number === record.number)
      if (position >= 0) this.calls[position] = { ...this.calls[position]!, outcome: record.outcome }
      return
    }
    this.calls.push(record.call)
    for (const piece of record.pieces) this.positions.set(piece.id, this.pieces.push(piece) - 1)
    const ratio = body.length / sum(record.blobs.map(([, length]) => length))
    let offset = 0
    for (const [hash, length] of record.blobs) {
      this.blobs.set(hash, { body, offset, length, storedBytes: length * ratio })
      offset += length
    }
  }
}

/**
 * One session's captures file, indexed in memory without its texts. Its operations must not overlap,
 * and writing needs the store's lock.
 */
export class CaptureLog {
  readonly path: string
  /** Set when a complete frame could not be read. The next write replaces it and whatever follows. */
  damaged: boolean = false
  #index = new Index()
  #file: FileHandle | undefined
  #size = 0

  constructor(path: string) {
    this.path = path
  }

  /** Calls are replaced when they end, and the whole is replaced when the file is. */
  get captures(): Captures {
    return this.#index
  }

  get bytes(): number {
    return this.#index.end
  }

  /** Differs whenever the contents do. */
  get revision(): string {
    return `${this.#index.header?.toString('hex', 8) ?? ''}.${this.#index.end}`
  }

  storedBytes(hash: string): number {
    return this.#index.blobs.get(hash)?.storedBytes ?? 0
  }

  /** Opens the file, catches up with whatever any process has added, and runs `work`. */
  async use<T>(mode: 'read' | 'write', work: () => Promise<T>): Promise<T> {
    const file = await (mode === 'read' ? unlessMissing(open(this.path)) : open(this.path, 'a+', PRIVATE_FILE_MODE))
    try {
      await this.#catchUp(file)
      this.#file = file
      return await work()
    } finally {
      this.#file = undefined
      await file?.close()
    }
  }

  /** For use inside `use`. Texts that were stored together are best read one after another. */
  blobReader(): BlobReader {
    const readBody = bodyReader(this.#file!)
    let last: { body: Extent; bytes: Promise<Buffer | undefined> } | undefined
    return async (hash) => {
      const place = this.#index.blobs.get(hash)
      if (!place) return undefined
      if (last?.body !== place.body) last = { body: place.body, bytes: readBody(place.body) }
      return (await last.bytes)?.toString('utf8', place.offset, place.offset + place.length)
    }
  }

  /** The frame for a call, with only the pieces and texts that the file lacks. */
  async prepareCall(number: number, draft: Draft, outcome: Outcome | undefined): Promise<Frame> {
    const index = this.#index
    const added = new Map<string, number>()
    const pieces: Piece[] = []
    const texts = new Map<string, Buffer>()
    const positions: number[] = []
    for (const piece of draft.pieces) {
      const position = index.positions.get(piece.id) ?? added.get(piece.id) ?? index.pieces.length + added.size
      if (position === index.pieces.length + added.size) {
        added.set(piece.id, position)
        pieces.push(piece)
      }
      const at = positions.push(position) - 1
      if (index.whole[position]) continue
      if (piece.blobs.every((hash) => index.blobs.has(hash))) {
        index.whole[position] = true
        continue
      }
      for (const [part, text] of (await draft.blobsOf(at)).entries()) {
        const hash = piece.blobs[part]!
        if (text !== undefined && !index.blobs.has(hash)) texts.set(hash, Buffer.from(text))
      }
    }
    const record: FrameRecord = {
      call: { ...draft.facts, number, runs: toRuns(positions), outcome },
      pieces,
      blobs: [...texts].map(([hash, text]) => [hash, text.length]),
    }
    return { record, ...(await encodeFrame(record, [...texts.values()])) }
  }

  async prepareOutcome(number: number, outcome: Outcome): Promise<Frame> {
    return { record: { number, outcome }, ...(await encodeFrame({ number, outcome }, [])) }
  }

  /** For use inside `use('write')`. First drops what a killed writer left unfinished. */
  async append({ record, bytes, bodyLength }: Frame): Promise<void> {
    const file = this.#file!
    if (this.#size !== this.#index.end) await file.truncate(this.#index.end)
    const header = this.#index.header ? undefined : newHeader()
    appendWhole(file.fd, this.#index.end, header ? Buffer.concat([header, bytes]) : bytes)
    if (header) this.#index = new Index(header)
    this.#size = this.#index.end + bytes.length
    this.#index.add(record, { start: this.#size - bodyLength, length: bodyLength })
    this.damaged = false
  }

  async #catchUp(file: FileHandle | undefined): Promise<void> {
    const [header, stats] = file ? await Promise.all([readHeader(file, this.path), file.stat()]) : []
    this.#size = stats?.size ?? 0
    const isSameFile = header && this.#index.header?.equals(header) && this.#size >= this.#index.end
    if (!isSameFile) this.#index = new Index(header)
    const index = this.#index
    this.damaged = header
      ? (await readFrames(file!, index.end, this.#size, (record, body) => index.add(record, body))).damaged
      : this.#size >= HEADER_BYTES
  }
}
