/** The file contents in a store. It has no commits or refs: the index and the journal say what is needed. */
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { fields, gitOn, terminated } from './git.ts'
import type { Git } from './git.ts'

/** Each loose object takes a whole block of the disk, and often a folder. */
const MAX_LOOSE = 24
const MAX_PACKS = 8
const LOOSE_FOLDER = /^[\da-f]{2}$/

export class Blobs {
  readonly #folder: string
  readonly #git: Git

  constructor(folder: string) {
    this.#folder = folder
    this.#git = gitOn(folder)
  }

  async save(content: Buffer): Promise<void> {
    await this.#git(['-c', 'core.fsync=loose-object', 'hash-object', '-w', '--no-filters', '--stdin'], {
      input: content,
    })
  }

  /** A blob that the store has lost is missing from the result. */
  async read(ids: readonly string[]): Promise<Map<string, Buffer>> {
    const blobs = new Map<string, Buffer>()
    const output = await this.#git(['cat-file', '--batch'], { input: terminated(ids, '\n') })
    for (let at = 0; at < output.length;) {
      const start = output.indexOf('\n', at) + 1
      const [id, , size] = output.toString('latin1', at, start - 1).split(' ')
      if (size !== undefined) blobs.set(id!, output.subarray(start, start + Number(size)))
      at = size === undefined ? start : start + Number(size) + 1
    }
    return blobs
  }

  /** Git's unified diff of two blobs, from the first hunk on. It is empty for binary ones. */
  async diff(from: string | undefined, to: string | undefined): Promise<string> {
    const empty = String(await this.#git(['hash-object', '-w', '--stdin'], { input: '' })).trim()
    const patch = String(await this.#git(['diff', '--no-ext-diff', '--no-textconv', from ?? empty, to ?? empty]))
    return /^@@[^]*/m.exec(patch)?.[0] ?? ''
  }

  /** Packs loose objects once there are enough of them. Returns whether there are now so many packs that `keepOnly` is due. */
  async tidy(): Promise<boolean> {
    const folders = await this.#looseFolders()
    if (folders.length < MAX_LOOSE) return false
    const lists = await Promise.all(
      folders.map(async (name) => (await readdir(join(this.#folder, 'objects', name))).map((rest) => name + rest)),
    )
    await this.#pack(lists.flat().filter((id) => /^[\da-f]{40}$/.test(id)))
    const packs = (await readdir(join(this.#folder, 'objects', 'pack'))).filter((name) => name.endsWith('.pack'))
    return packs.length > MAX_PACKS
  }

  /** Drops everything but `needed` and what the index holds, and what killed scans left. */
  async keepOnly(needed: readonly string[]): Promise<void> {
    const indexed = fields(await this.#git(['ls-files', '-z', '--stage'])).map((line) => line.slice(7, 47))
    const input = terminated(new Set([...indexed, ...needed]), '\n')
    const checked = String(await this.#git(['cat-file', '--batch-check=%(objectname)'], { input }))
    const pack = await this.#pack(checked.match(/^[\da-f]{40}$/gm) ?? [])
    await this.#remove(join('objects', 'pack'), (name) => !name.includes(pack))
    await this.#remove('.', (name) => name.startsWith('index-'))
  }

  async #pack(ids: readonly string[]): Promise<string> {
    const base = join(this.#folder, 'objects', 'pack', 'pack')
    const name = await this.#git(['pack-objects', '-q', '--threads=1', base], { input: terminated(ids, '\n') })
    await this.#remove('objects', (folder) => LOOSE_FOLDER.test(folder))
    return String(name).trim()
  }

  async #looseFolders(): Promise<string[]> {
    return (await readdir(join(this.#folder, 'objects'))).filter((name) => LOOSE_FOLDER.test(name))
  }

  async #remove(folder: string, isUnwanted: (name: string) => boolean): Promise<void> {
    for (const name of (await readdir(join(this.#folder, folder))).filter(isUnwanted))
      await rm(join(this.#folder, folder, name), { recursive: true, force: true })
  }
}
