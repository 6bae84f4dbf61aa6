import { statusOfJob } from './call-status.ts'
import type { Job } from './call-status.ts'
import type { Disposer, HostContext } from './context.ts'
import type { HostAgent } from './session.ts'

interface Jobs {
  get(id: string, caller?: HostAgent): Job
  onJobDone?(listener: (job: Job) => void): Disposer
}

/**
 * Calls `ended` once, when a background job has ended, even if the plugin has been unloaded by then.
 * Returns false if this host cannot tell.
 */
export function whenJobEnds(
  ctx: HostContext,
  id: string,
  owner: HostAgent | undefined,
  ended: (job: Job) => void,
): boolean {
  const jobs = ctx.root.get('jobs') as Jobs | undefined
  if (!jobs?.onJobDone) return false
  const settle = (job: Job): void => {
    if (job.id !== id || statusOfJob(job) === 'started') return
    stop()
    ended(job)
  }
  const now = jobs.get(id, owner)
  const stop = jobs.onJobDone(settle)
  settle(now)
  return true
}
