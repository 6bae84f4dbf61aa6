import { pluginConfig } from '@dsh-context-kit/dsh-adapter/server/config'
import type { PluginConfig } from '@dsh-context-kit/dsh-adapter/server/config'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { configSchema } from './config.ts'
import type { Config as Settings } from './config.ts'
import { createServices } from './host/services.ts'
import { mountTools } from './host/tools.ts'
import { mountWindow } from './host/window.ts'

export const name = 'codex-context'
export const inject = ['agents', 'llm', 'sessions', 'systemPrompt', 'tokenMeter', 'tools']

export type Config = Settings
export const Config: PluginConfig<Config> = pluginConfig(configSchema)

export function apply(ctx: HostContext, config: Config): void {
  const services = createServices(ctx, name, config)
  mountWindow(services)
  mountTools(services, 'with-window')
}
