import { setImmediate as nextTick } from 'node:timers/promises'

const SLICE_MS = 5

/** Visits `items` until `visit` returns false, and gives the event loop a turn every few milliseconds. */
export async function paced<T>(
  items: Iterable<T>,
  visit: (item: T) => boolean | void,
  signal?: AbortSignal,
): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS
  for (const item of items) {
    if (visit(item) === false) return
    if (performance.now() < sliceEnd) continue
    await nextTick()
    signal?.throwIfAborted()
    sliceEnd = performance.now() + SLICE_MS
  }
}
