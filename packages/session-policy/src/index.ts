import { redactorFor } from '@dsh-context-kit/core/redaction-settings'
import { pluginConfig } from '@dsh-context-kit/dsh-adapter/server/config'
import type { PluginConfig } from '@dsh-context-kit/dsh-adapter/server/config'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { hideFromGlob } from '@dsh-context-kit/dsh-adapter/server/glob-filter'
import { trackHealth } from '@dsh-context-kit/dsh-adapter/server/health'
import { configSchema } from './config.ts'
import type { Config as Settings } from './config.ts'
import { mountDoctor } from './host/doctor.ts'
import { mountRules } from './host/rules.ts'
import { reportCarried, serveCarried } from './kit/carried.ts'

export const name = 'session-policy'
export const inject = ['agents', 'sessions', 'systemPrompt', 'tools']

export type Config = Settings
export const Config: PluginConfig<Config> = pluginConfig(configSchema)

export function apply(ctx: HostContext, config: Config): void {
  if (config.viewsOnly) return serveCarried(ctx)
  const health = trackHealth(ctx, name, redactorFor(config))
  hideFromGlob(ctx, /(?:^|\/)\.dsh\/memory\//, /\.dsh/)
  mountRules(ctx, config, health)
  mountDoctor(ctx, config, health)
  reportCarried(ctx, name)
}
