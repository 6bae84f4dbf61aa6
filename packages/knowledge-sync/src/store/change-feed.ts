import { watch } from 'node:fs'
import type { FSWatcher } from 'node:fs'
import { basename, join, sep } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { errorCode } from '@dsh-context-kit/core/errors'

/** Well below the length at which the system starts to drop events without saying so. */
const MAX_EVENTS = 1000
/** Watches come out of a quota that the user's editor also needs. */
const MAX_WATCHED_FOLDERS = 20_000
/** On Linux, Node's recursive mode would spend a watch on every file. */
const RECURSIVE = process.platform === 'darwin' || process.platform === 'win32'

/** Says which paths under a root may have changed, so that a large one need not be walked for every search. */
export class ChangeFeed {
  readonly #root: string
  readonly #watchers = new Map<string, FSWatcher>()
  #changed = new Set<string>()
  #events = 0
  #failed = false

  constructor(root: string) {
    this.#root = root
  }

  /** Call it before listing the folder, so that nothing falls between the two. */
  watch(folder: string): void {
    if (this.#failed || this.#watchers.has(folder) || (RECURSIVE && folder !== this.#root)) return
    if (this.#watchers.size >= MAX_WATCHED_FOLDERS) return this.close()
    try {
      const watcher = watch(folder, { persistent: false, recursive: RECURSIVE }, (_, name) => {
        // An event that bears the root's own name may be its removal.
        const isVague = name === null || (folder === this.#root && name === basename(folder))
        this.report(isVague ? this.#root : join(folder, name))
      })
      this.#watchers.set(
        folder,
        watcher.on('error', () => this.close()),
      )
    } catch (error) {
      if (errorCode(error) !== 'ENOENT' && errorCode(error) !== 'EACCES') this.close()
    }
  }

  /** Drops the watches on a folder and below it, which may now be other folders of the same names. */
  unwatch(folder: string): void {
    for (const [path, watcher] of this.#watchers) {
      if (path !== folder && !path.startsWith(folder + sep)) continue
      watcher.close()
      this.#watchers.delete(path)
    }
  }

  report(path: string): void {
    if (++this.#events <= MAX_EVENTS) this.#changed.add(path)
  }

  /** The paths reported since the last call, or just the root if the feed cannot tell. */
  async take(): Promise<string[]> {
    // Two turns of the event loop have a poll between them, which delivers the events of writes already made.
    await nextTurn()
    await nextTurn()
    const isLost = this.#events > MAX_EVENTS || this.#changed.has(this.#root) || !this.#watchers.has(this.#root)
    const changed = isLost ? [this.#root] : [...this.#changed]
    this.#changed = new Set()
    this.#events = 0
    return changed
  }

  /** From now on the feed can never tell. */
  close(): void {
    this.#failed = true
    this.unwatch(this.#root)
  }
}
