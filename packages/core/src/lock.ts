import { rmdir, stat } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { errorCode, unlessMissing } from './errors.ts'

/** A living owner stamps its lock twice in this time. */
const STALE_MS = 5000

/** The library takes over only old locks. One from before the clock was set back would hold until its time came. */
async function removeIfFromTheFuture(lock: string): Promise<void> {
  const stats = await unlessMissing(stat(lock))
  if (stats && stats.mtimeMs > Date.now() + STALE_MS) await unlessMissing(rmdir(lock))
}

/**
 * Runs `work` while no other process holds `path`, whose folder must exist. It can wait for seconds, so nothing that
 * a turn waits for may call it, other than a tool that was asked to change that very file.
 */
export async function withFileLock<T>(path: string, work: () => Promise<T>, waitMs: number = 15_000): Promise<T> {
  // Loaded on first use: it patches the process, and would slow the host's start.
  const { default: lockfile } = await import('proper-lockfile')
  let lost: Error | undefined
  const acquire = (): Promise<() => Promise<void>> =>
    lockfile.lock(path, { realpath: false, stale: STALE_MS, onCompromised: (error) => (lost = error) })

  // The library's own retries would also wait out errors that never pass, such as a read-only folder.
  const deadline = performance.now() + waitMs
  let release: (() => Promise<void>) | undefined
  while (release === undefined) {
    try {
      release = await acquire()
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED' || performance.now() > deadline) throw error
      await removeIfFromTheFuture(`${path}.lock`)
      await sleep(5 + Math.random() * 30)
    }
  }
  try {
    const result = await work()
    if (lost) throw lost
    return result
  } finally {
    if (!lost) await release()
  }
}
