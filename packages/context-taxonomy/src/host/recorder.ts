import { errorMessage } from '@dsh-context-kit/core/errors'
import type { ModelOutcome, ModelRequest } from '@dsh-context-kit/core/model-call'
import { clipLine } from '@dsh-context-kit/core/text'
import type { Health } from '@dsh-context-kit/dsh-adapter/server/health'
import type { Outcome } from '../domain/capture.ts'
import { Dissector } from '../domain/dissect.ts'
import { replyKey } from '../domain/pieces.ts'
import type { PieceMakerOptions } from '../domain/pieces.ts'
import type { DropReason } from '../domain/vocabulary.ts'
import type { SessionIdentity } from '../store/session-files.ts'
import type { SessionWriter, Store } from '../store/store.ts'

export interface RecorderOptions extends PieceMakerOptions {
  store: () => Promise<Store>
  health: Health
  maxCaptureBytes: number
  maxPendingCaptures: number
}

/** A call from its start until its outcome is on disk. */
interface Tracked {
  request?: ModelRequest
  number?: number
  outcome?: ModelOutcome
}

interface Skipped {
  skipped: number
  reason: DropReason
}

interface Lane {
  session: SessionIdentity
  dissector: Dissector
  /** What is waiting to be written, in order. */
  jobs: (Tracked | Skipped)[]
  running: Set<Tracked>
  fault?: string
}

/** Lets a fast loop's calls share one write, and the host get on with its step first. */
const AFTER_END_MS = 250
/** Most calls end sooner, and are written once. A slower one is written now, and its outcome later. */
const AFTER_START_MS = 10_000

/** Queues calls as they happen and writes them later, so that a stream never waits for the disk. */
export class Recorder {
  readonly #options: RecorderOptions
  readonly #lanes = new Map<string, Lane>()
  #pending = 0
  #timer: NodeJS.Timeout | undefined
  #dueAt = Infinity
  #writing: Promise<void> = Promise.resolve()

  constructor(options: RecorderOptions) {
    this.#options = options
  }

  started(request: ModelRequest): (outcome: ModelOutcome) => void {
    const lane = this.#laneOf(request.session)
    if (this.#pending >= this.#options.maxPendingCaptures) {
      skip(lane.jobs, 1, 'busy')
      this.#schedule(AFTER_END_MS)
      return () => {}
    }
    const call: Tracked = { request }
    this.#pending++
    lane.jobs.push(call)
    lane.running.add(call)
    this.#schedule(this.#pending * 2 >= this.#options.maxPendingCaptures ? 0 : AFTER_START_MS)
    return (outcome) => {
      call.outcome = outcome
      if (!lane.jobs.includes(call)) lane.jobs.push(call)
      this.#schedule(AFTER_END_MS)
    }
  }

  /** The numbers of the session's stored calls that this process has yet to see the end of. */
  running(sessionId: string): number[] {
    return [...(this.#lanes.get(sessionId)?.running ?? [])].flatMap(({ number }) => number ?? [])
  }

  /** Why the session's latest write failed, if it did. */
  fault(sessionId: string): string | undefined {
    return this.#lanes.get(sessionId)?.fault
  }

  /** Writes everything that is queued. It never rejects. */
  flush(): Promise<void> {
    clearTimeout(this.#timer)
    this.#dueAt = Infinity
    this.#writing = this.#writing.then(async () => {
      for (const lane of this.#lanes.values()) if (lane.jobs.length > 0) await this.#write(lane)
    })
    return this.#writing
  }

  async close(session: SessionIdentity): Promise<void> {
    await this.flush()
    const lane = this.#lanes.get(session.id)
    // The session may have been resumed during the write.
    if (lane?.jobs.some((job) => !('skipped' in job)) || lane?.running.size) return
    this.#lanes.delete(session.id)
    if (lane) (await this.#options.store()).release(session)
  }

  #laneOf(session: SessionIdentity): Lane {
    const lane = this.#lanes.get(session.id) ?? {
      session,
      dissector: new Dissector(this.#options, this.#options.maxCaptureBytes),
      jobs: [],
      running: new Set(),
    }
    this.#lanes.set(session.id, lane)
    return lane
  }

  #schedule(withinMs: number): void {
    if (performance.now() + withinMs >= this.#dueAt) return
    clearTimeout(this.#timer)
    this.#dueAt = performance.now() + withinMs
    this.#timer = setTimeout(() => void this.flush(), withinMs)
  }

  async #write(lane: Lane): Promise<void> {
    const { store, health } = this.#options
    const jobs = lane.jobs.splice(0)
    try {
      await (
        await store()
      ).write(lane.session, async (writer) => {
        for (; jobs[0]; jobs.shift()) await this.#writeJob(lane, jobs[0], writer)
      })
      lane.fault = undefined
      health.worked('captured a model call')
    } catch (error) {
      lane.fault = clipLine(errorMessage(error), 300)
      health.failed('capturing a model call', error)
      // The requests are let go. Their count waits for a write that succeeds, so the gap can be shown.
      const lost: Lane['jobs'] = []
      for (const job of jobs) {
        if ('skipped' in job) {
          skip(lost, job.skipped, 'failed')
          continue
        }
        if (job.request) skip(lost, 1, 'failed')
        this.#letGo(job)
        lane.running.delete(job)
      }
      lane.jobs.unshift(...lost)
    }
  }

  async #writeJob(lane: Lane, job: Tracked | Skipped, writer: SessionWriter): Promise<void> {
    if ('skipped' in job) return writer.skip(job.skipped, job.reason)
    const outcome = job.outcome && this.#sanitize(job.outcome)
    if (job.request) {
      job.number = await writer.addCall(await lane.dissector.dissect(job.request), outcome)
      this.#letGo(job)
    } else if (outcome && job.number !== undefined && lane.running.has(job)) {
      await writer.addOutcome(job.number, outcome)
    }
    if (outcome) lane.running.delete(job)
  }

  #letGo(call: Tracked): void {
    if (call.request) this.#pending--
    call.request = undefined
  }

  #sanitize({ status, durationMs, usage, error, reasoned, calls }: ModelOutcome): Outcome {
    const { redactor } = this.#options
    const tools = [...new Set(calls.map(({ name }) => redactor.text(name)))]
    return {
      status,
      durationMs,
      usage,
      ...(error !== undefined && { error: clipLine(redactor.text(error), 500) }),
      ...(calls[0] && { toolTurn: { key: replyKey(redactor.text(calls[0].callId)), tools, reasoned } }),
    }
  }
}

function skip(jobs: Lane['jobs'], count: number, reason: DropReason): void {
  const last = jobs.at(-1)
  if (last && 'skipped' in last && last.reason === reason) last.skipped += count
  else jobs.push({ skipped: count, reason })
}
