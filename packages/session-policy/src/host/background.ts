import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import type { Health } from '@dsh-context-kit/dsh-adapter/server/health'
import type { HostSession } from '@dsh-context-kit/dsh-adapter/server/session'

/**
 * Work that no turn waits for and whose failure only warns. A headless run prints its answer, then waits for it up to
 * five seconds, by when the host's services are gone.
 */
export class Background {
  readonly #health: Health
  readonly #pending = new Map<HostSession, Promise<unknown>>()

  constructor(ctx: HostContext, health: Health) {
    this.#health = health
    ctx.effect(() => () => Promise.all(this.#pending.values()))
  }

  /** Starts `work` once the session's earlier work has ended. `activity` describes its failure. */
  run(session: HostSession, activity: string, work: () => Promise<unknown>): void {
    const done = this.settled(session)
      .then(work)
      .catch((error: unknown) => this.#health.failed(activity, error))
      .finally(() => {
        if (this.#pending.get(session) === done) this.#pending.delete(session)
      })
    this.#pending.set(session, done)
  }

  async settled(session: HostSession): Promise<void> {
    await this.#pending.get(session)
  }
}
