import { Library } from './library.ts'
import type { LibraryOptions } from './library.ts'

const IDLE_MS = 15 * 60_000

/** The open indexes. One that has gone unused gives back its memory and its watches. */
export class Libraries {
  readonly #options: LibraryOptions
  readonly #open = new Map<string, { library: Library; idle: NodeJS.Timeout }>()

  constructor(options: LibraryOptions) {
    this.#options = options
  }

  at(root: string): Library {
    let open = this.#open.get(root)
    if (!open) {
      open = {
        library: new Library(root, this.#options),
        idle: setTimeout(() => void this.#close(root), IDLE_MS).unref(),
      }
      this.#open.set(root, open)
    }
    open.idle.refresh()
    return open.library
  }

  /** Tells the index of `root`, if it is open, that this process changed `path`. */
  touch(root: string, path: string): void {
    this.#open.get(root)?.library.touch(path)
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.keys()].map((root) => this.#close(root)))
  }

  async #close(root: string): Promise<void> {
    const open = this.#open.get(root)
    this.#open.delete(root)
    clearTimeout(open?.idle)
    await open?.library.close()
  }
}
