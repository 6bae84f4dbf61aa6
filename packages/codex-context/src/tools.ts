// The row `codex-context-tools`: notes and history, with compaction left to the host.
import { pluginConfig } from '@dsh-context-kit/dsh-adapter/server/config'
import type { PluginConfig } from '@dsh-context-kit/dsh-adapter/server/config'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { configSchema } from './config.ts'
import type { Config as Settings } from './config.ts'
import { createServices } from './host/services.ts'
import { mountTools } from './host/tools.ts'

export const name = 'codex-context-tools'
export const inject = ['systemPrompt', 'tools']

export type Config = Settings
export const Config: PluginConfig<Config> = pluginConfig(configSchema)

export function apply(ctx: HostContext, config: Config): void {
  mountTools(createServices(ctx, name, config), 'alone')
}
