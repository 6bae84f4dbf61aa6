/** Which of the rows that have a view are mounted from this package's copy, rather than their own or not at all. */
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { serveRpc } from '@dsh-context-kit/dsh-adapter/server/rpc'
import { protocol } from '../protocol.ts'

const ROLL_CALL = 'dsh-context-kit/carried'

type Apply<Config> = (ctx: HostContext, config: Config) => void

export function reportCarried(ctx: HostContext, plugin: string): void {
  ctx.on(ROLL_CALL, (names: string[]) => void names.push(plugin))
}

/** A sibling's `apply`, which also reports the sibling as carried for as long as it is mounted. */
export function carry<Config>(plugin: string, apply: Apply<Config>): Apply<Config> {
  return (ctx, config) => {
    reportCarried(ctx, plugin)
    return apply(ctx, config)
  }
}

export function serveCarried(ctx: HostContext): void {
  serveRpc(ctx, 'session-policy', protocol, {
    carried() {
      const names: string[] = []
      ctx.emit(ROLL_CALL, names)
      return names
    },
  })
}
