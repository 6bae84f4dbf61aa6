import type { Disposer, HostContext } from './context.ts'

interface Candidate {
  priority: number
  start(): void
  stop(): void
}

/**
 * Of all the rows that offer the same `feature`, only the one with the highest `priority` has it mounted;
 * when that row unloads, the next takes over. The host refuses two tools of one name.
 */
export function mountOnce(ctx: HostContext, feature: string, priority: number, mount: () => Disposer[]): void {
  const event = `dsh-context-kit/offers/${feature}`
  let mounted: Disposer[] | undefined
  const self: Candidate = {
    priority,
    start: () => void (mounted ??= mount()),
    stop() {
      for (const dispose of mounted ?? []) dispose()
      mounted = undefined
    },
  }
  const elect = (): void => {
    const candidates: Candidate[] = []
    ctx.emit(event, candidates)
    const [winner, ...others] = candidates.sort((a, b) => b.priority - a.priority)
    for (const other of others) other.stop()
    winner?.start()
  }
  const withdraw = ctx.on(event, (candidates: Candidate[]) => void candidates.push(self))
  ctx.effect(() => () => {
    withdraw()
    self.stop()
    elect()
  })
  elect()
}
