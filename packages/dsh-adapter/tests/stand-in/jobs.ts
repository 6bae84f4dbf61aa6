/** Background jobs. Follows jobs/jobs/src/{index,types}.ts@032cd273 for 0.2, and 0.1.0-rc.8 before that. */
import assert from 'node:assert/strict'

export function jobsService({ isSecondSeries }) {
  const jobs = new Map()
  const listeners = new Set()
  const listen = (listener) => {
    listeners.add(listener)
    return () => listeners.delete(listener)
  }
  const subscribe = (_filter, listener) =>
    listen((job) => {
      listener({ type: 'output', id: job.id, total: 0 })
      listener({ type: 'settled', job })
    })
  return {
    ...(isSecondSeries ? { events: { subscribe } } : { onJobDone: listen }),
    get(id, caller) {
      const { agent, job } = jobs.get(id)
      assert(caller === (isSecondSeries ? agent.id : agent), 'the job belongs to another session')
      return { ...job }
    },
    /** The stand-in's own. `exited` gives the exit code. */
    run(agent, exited: Promise<number>): string {
      const job = { id: `bash-${jobs.size + 1}`, status: 'running' }
      jobs.set(job.id, { agent, job })
      void exited.then((code) => {
        Object.assign(job, { status: 'completed', detail: `exit code: ${code}` })
        for (const listener of listeners) listener({ ...job })
      })
      return job.id
    },
  }
}
