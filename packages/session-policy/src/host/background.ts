import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import type { Health } from '@dsh-context-kit/dsh-adapter/server/health'
import { onSessionEvent, onSessionFlush } from '@dsh-context-kit/dsh-adapter/server/session'
import type { HostSession } from '@dsh-context-kit/dsh-adapter/server/session'

/** Work that no step waits for and whose failure only warns. A headless run finishes it before it exits. */
export class Background {
  readonly #health: Health
  readonly #pending = new Map<HostSession, Promise<unknown>>()

  constructor(ctx: HostContext, health: Health) {
    this.#health = health
    const betweenTurns = new WeakSet<HostSession>()
    onSessionEvent(ctx, (session, { type }) => {
      if (type === 'turn-start') betweenTurns.delete(session)
      if (type === 'turn-end') betweenTurns.add(session)
    })
    onSessionFlush(ctx, async (session) => {
      if (betweenTurns.has(session)) await this.settled(session)
    })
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
