/** A disposable copy of a root's entries, so that a restart need not read every document again. */
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { crc32 } from 'node:zlib'
import { writePrivateFile } from '@dsh-context-kit/core/files'
import { Retention, storedFiles } from '@dsh-context-kit/core/retention'
import type { Pacer } from '@dsh-context-kit/core/pacer'
import { VECTOR_VERSION } from '@dsh-context-kit/search/term-vector'
import { digest } from '../domain/naming.ts'
import type { Entry } from './entry.ts'

/** Raise it when `Entry` changes, or how a file is read into one. It is part of the name, so versions never meet. */
const CACHE_VERSION = 1
const BLOCK_ENTRIES = 250
const BLOCK_HEADER_BYTES = 8
const MAX_CACHES = 16

/** Each block is its length, its checksum, and its entries. */
function* blocksOf(entries: readonly Entry[]): Generator<Buffer> {
  for (let start = 0; start < entries.length; start += BLOCK_ENTRIES) {
    const block = serialize(entries.slice(start, start + BLOCK_ENTRIES))
    const header = Buffer.alloc(BLOCK_HEADER_BYTES)
    header.writeUInt32LE(block.length, 0)
    header.writeUInt32LE(crc32(block), 4)
    yield Buffer.concat([header, block])
  }
}

export class IndexCache {
  readonly #folder: string
  readonly #path: string

  constructor(folder: string, root: string) {
    this.#folder = folder
    this.#path = join(folder, `${digest(root, 16)}.v${CACHE_VERSION}.${VECTOR_VERSION}.index`)
  }

  /** The entries up to the first damage. Whatever is missing is read from the documents again. */
  async load(pacer: Pacer): Promise<Entry[]> {
    const entries: Entry[] = []
    try {
      const file = await readFile(this.#path)
      for (let offset = 0; offset < file.length;) {
        const start = offset + BLOCK_HEADER_BYTES
        const block = file.subarray(start, start + file.readUInt32LE(offset))
        if (crc32(block) !== file.readUInt32LE(offset + 4)) break
        entries.push(...(deserialize(block) as Entry[]))
        offset = start + block.length
        if (pacer.due) await pacer.rest()
      }
    } catch {
      // Absent, cut short, or written by a newer Node.
    }
    return entries
  }

  async save(entries: readonly Entry[]): Promise<void> {
    await writePrivateFile(this.#path, blocksOf(entries))
    await new Retention({ maxFiles: MAX_CACHES }).sweep(await storedFiles(this.#folder, await readdir(this.#folder)))
  }
}
