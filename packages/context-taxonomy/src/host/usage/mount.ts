import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import type { Health } from '@dsh-context-kit/dsh-adapter/server/health'
import type { Handlers } from '@dsh-context-kit/dsh-adapter/server/rpc'
import type { Config } from '../../config.ts'
import type { usageProtocol } from '../../usage-protocol.ts'

export type UsageHandlers = Handlers<typeof usageProtocol>

export function mountUsage(_ctx: HostContext, _root: string, _config: Config, _health: Health): UsageHandlers {
  return {}
}
