import { createContext, Script } from 'node:vm'
import { Pacer } from '@dsh-context-kit/core/pacer'

/** A slice that runs this long is stopped, even in the middle of a match. */
const SLICE_TIMEOUT_MS = 30
/** A pause for garbage collection can stop an innocent item once. */
const ATTEMPTS_PER_ITEM = 2

export interface ScanLimits {
  /** On the `performance.now()` clock. */
  deadline: number
  signal?: AbortSignal
}

/**
 * Runs untrusted regular expressions without blocking the event loop. A script timeout is the one way to
 * interrupt a match on this thread, and unlike a worker it needs no second copy of the text.
 */
export class Scanner {
  readonly #script = new Script('slice()')
  readonly #context = createContext({ slice: () => {} }) as { slice(): void }

  /** Visits each item, possibly twice, and returns how many were given up on. */
  async scan<T>(items: readonly T[], visit: (item: T) => void, { deadline, signal }: ScanLimits): Promise<number> {
    let next = 0
    let skipped = 0
    let stalled = { index: -1, attempts: 0 }
    const pacer = new Pacer({ signal })
    const slice = (): void => {
      do visit(items[next]!)
      while (++next < items.length && !pacer.due)
    }

    while (next < items.length && performance.now() < deadline) {
      if (!this.#run(slice) && next < items.length) {
        stalled = { index: next, attempts: stalled.index === next ? stalled.attempts + 1 : 1 }
        if (stalled.attempts >= ATTEMPTS_PER_ITEM) {
          next++
          skipped++
        }
      }
      await pacer.rest()
    }
    return skipped + items.length - next
  }

  /** False if `slice` had to be stopped. */
  #run(slice: () => void): boolean {
    this.#context.slice = slice
    try {
      this.#script.runInContext(this.#context, { timeout: SLICE_TIMEOUT_MS })
      return true
    } catch (error) {
      if ((error as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false
      throw error
    } finally {
      // The closure would otherwise keep a closed session's text alive.
      this.#context.slice = () => {}
    }
  }
}
