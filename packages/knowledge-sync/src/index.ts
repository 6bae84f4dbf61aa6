import { pluginConfig } from '@dsh-context-kit/dsh-adapter/server/config'
import type { PluginConfig } from '@dsh-context-kit/dsh-adapter/server/config'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { declareOwnPaths } from '@dsh-context-kit/dsh-adapter/server/kit-events'
import { configSchema } from './config.ts'
import type { Config as Settings } from './config.ts'
import { mountCapture } from './host/capture.ts'
import { mountEndpoints } from './host/endpoints.ts'
import { createServices } from './host/services.ts'
import { mountTools } from './host/tools.ts'

export const name = 'knowledge-sync'
export const inject = ['systemPrompt', 'tools']

export type Config = Settings
export const Config: PluginConfig<Config> = pluginConfig(configSchema)

export function apply(ctx: HostContext, config: Config): void {
  const services = createServices(ctx, config)
  mountTools(services, mountCapture(services))
  mountEndpoints(services)
  declareOwnPaths(ctx, async (workspace) => (await services.engine()).savedPaths(workspace))
}
