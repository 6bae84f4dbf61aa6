import { redactorFor } from '@dsh-context-kit/core/redaction-settings'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { trackHealth } from '@dsh-context-kit/dsh-adapter/server/health'
import type { Health } from '@dsh-context-kit/dsh-adapter/server/health'
import type { Config } from '../config.ts'
import { Histories } from './histories.ts'

/** What the parts of one mounted row share. */
export interface Services {
  ctx: HostContext
  config: Config
  health: Health
  histories: Histories
}

export function createServices(ctx: HostContext, row: string, config: Config): Services {
  const redactor = redactorFor(config)
  return { ctx, config, health: trackHealth(ctx, row, redactor), histories: new Histories(redactor) }
}
