// The row `agent-rewind`: checkpoints, and forks that start from them.
import { redactorFor } from '@dsh-context-kit/core/redaction-settings'
import { pluginConfig } from '@dsh-context-kit/dsh-adapter/server/config'
import type { PluginConfig } from '@dsh-context-kit/dsh-adapter/server/config'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { trackHealth } from '@dsh-context-kit/dsh-adapter/server/health'
import { rewindConfigSchema } from './config.ts'
import type { RewindConfig } from './config.ts'
import { mountAutoCheckpoints } from './host/auto-checkpoints.ts'
import { mountCheckpoint } from './host/checkpoint.ts'
import { mountCheckpointList } from './host/checkpoint-list.ts'
import { mountRewind } from './host/rewind.ts'
import { createRewindServices } from './host/rewind-services.ts'

export const name = 'agent-rewind'
export const inject = ['sessions', 'tools']

export type Config = RewindConfig
export const Config: PluginConfig<Config> = pluginConfig(rewindConfigSchema)

export function apply(ctx: HostContext, config: Config): void {
  const services = createRewindServices(ctx, config, trackHealth(ctx, name, redactorFor(config)))
  mountCheckpoint(services)
  mountCheckpointList(services)
  mountRewind(services)
  if (config.autoCheckpoints) mountAutoCheckpoints(services)
}
