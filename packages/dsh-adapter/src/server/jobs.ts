import { statusOfJob } from './call-status.ts'
import type { Job } from './call-status.ts'
import type { Disposer, HostContext } from './context.ts'
import type { HostAgent } from './session.ts'

export interface Jobs {
  get(id: string, caller?: HostAgent): Job
  onJobDone?(listener: (job: Job) => void): Disposer
}

/** The newer registry, which knows a job's owner by its session's id. */
interface JobStream {
  get(id: string, caller?: string): Job
  events: { subscribe(filter: { owners: 'all' }, listener: (event: { job?: Job }) => void): Disposer }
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
  const jobs = ctx.root.get('jobs') as Jobs | JobStream | undefined
  if (!jobs || !('events' in jobs || jobs.onJobDone)) return false
  const settle = (job: Job | undefined): void => {
    if (job?.id !== id || statusOfJob(job) === 'started') return
    stop()
    ended(job)
  }
  const now = 'events' in jobs ? jobs.get(id, owner?.id) : jobs.get(id, owner)
  const stop =
    'events' in jobs ? jobs.events.subscribe({ owners: 'all' }, ({ job }) => settle(job)) : jobs.onJobDone!(settle)
  settle(now)
  return true
}
