import { setImmediate as nextTurn } from 'node:timers/promises'

/** Cuts long synchronous work into slices: `if (pacer.due) await pacer.rest()`. */
export class Pacer {
  readonly #sliceMs: number
  readonly #signal: AbortSignal | undefined
  #sliceEnd: number

  constructor({ sliceMs = 5, signal }: { sliceMs?: number; signal?: AbortSignal | undefined } = {}) {
    this.#sliceMs = sliceMs
    this.#signal = signal
    this.#sliceEnd = performance.now() + sliceMs
  }

  get due(): boolean {
    return performance.now() > this.#sliceEnd
  }

  /** Gives the event loop a turn. Throws if the work has been called off. */
  async rest(): Promise<void> {
    await nextTurn()
    this.#signal?.throwIfAborted()
    this.#sliceEnd = performance.now() + this.#sliceMs
  }
}

/** Visits `items`, in slices, until `visit` returns false. */
export async function paced<T>(
  items: Iterable<T>,
  visit: (item: T) => boolean | void,
  signal?: AbortSignal,
): Promise<void> {
  const pacer = new Pacer({ signal })
  for (const item of items) {
    if (visit(item) === false) return
    if (pacer.due) await pacer.rest()
  }
}
