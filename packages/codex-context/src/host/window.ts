import { beforeStep, onOverflow } from '@dsh-context-kit/dsh-adapter/server/agent-loop'
import { overrideCommand } from '@dsh-context-kit/dsh-adapter/server/agents'
import { betweenTurns } from '@dsh-context-kit/dsh-adapter/server/compaction'
import type { HostAgent, HostSession } from '@dsh-context-kit/dsh-adapter/server/session'
import type { Services } from './services.ts'
import { WindowKeeper } from './window-keeper.ts'

/** Puts the window engine ahead of the host's own for steps, overflow errors and `/compact`. */
export function mountWindow(services: Services): void {
  const { ctx, config, health } = services
  const keepers = new WeakMap<HostSession, WindowKeeper>()
  const keeperOf = ({ session }: HostAgent): WindowKeeper => {
    const keeper = keepers.get(session) ?? new WindowKeeper(services, session)
    keepers.set(session, keeper)
    return keeper
  }
  const leaveToHost = (error: unknown): void =>
    health.failed("could not cut the window, so DSH's own compaction applies", error)

  if (config.auto) {
    beforeStep(ctx, (position, incoming) => keeperOf(position.agent).beforeStep(position, incoming), leaveToHost)
    onOverflow(ctx, (position) => keeperOf(position.agent).afterOverflow(position), leaveToHost)
  }

  overrideCommand(ctx, {
    name: 'compact',
    description: 'Hide older history behind a checkpoint; it stays searchable',
    async run({ agent, input, commandId }) {
      if (input !== '') throw new Error('/compact takes no text. To keep something in view, put it in /notes first.')
      const cut = await betweenTurns(ctx, agent, () => keeperOf(agent).compact(commandId))
      if (!cut) return 'Nothing to hide yet: a checkpoint would be no smaller than the messages that it replaces.'
      return {
        text: `Hid ${cut.hiddenMessages} messages; the conversation went from about ${cut.before} to ${cut.after} tokens. /history searches them.`,
        sourceEventSeq: cut.summarySeq,
      }
    },
  })
}
