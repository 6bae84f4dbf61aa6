import { RootIndex } from './root-index.ts'
import type { IndexOptions } from './root-index.ts'

const IDLE_MS = 15 * 60_000

/** The open indexes. One that has gone unused gives back its memory and its watches. */
export class RootIndexes {
  readonly #options: IndexOptions
  readonly #open = new Map<string, { index: RootIndex; idle: NodeJS.Timeout }>()

  constructor(options: IndexOptions) {
    this.#options = options
  }

  at(root: string): RootIndex {
    let open = this.#open.get(root)
    if (!open) {
      open = {
        index: new RootIndex(root, this.#options),
        idle: setTimeout(() => void this.#close(root), IDLE_MS).unref(),
      }
      this.#open.set(root, open)
    }
    open.idle.refresh()
    return open.index
  }

  /** Tells the index of `root`, if it is open, that this process changed `path`. */
  touch(root: string, path: string): void {
    this.#open.get(root)?.index.touch(path)
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.keys()].map((root) => this.#close(root)))
  }

  async #close(root: string): Promise<void> {
    const open = this.#open.get(root)
    this.#open.delete(root)
    clearTimeout(open?.idle)
    await open?.index.close()
  }
}
