import { setImmediate as nextTurn } from 'node:timers/promises'

const SLICE_MS = 6

/** Cuts long synchronous work into slices: `if (pacer.due) await pacer.rest()`. */
export class Pacer {
  #sliceEnd = performance.now() + SLICE_MS

  get due(): boolean {
    return performance.now() > this.#sliceEnd
  }

  async rest(): Promise<void> {
    await nextTurn()
    this.#sliceEnd = performance.now() + SLICE_MS
  }
}
