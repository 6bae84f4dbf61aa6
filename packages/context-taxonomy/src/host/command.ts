import { registerCommand } from '@dsh-context-kit/dsh-adapter/server/commands'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { sessionInfo } from '@dsh-context-kit/dsh-adapter/server/session'
import { renderBreakdown } from '../domain/breakdown.ts'
import type { Sources } from './surroundings.ts'

const LARGEST_ITEMS = 8

export function mountCommand(ctx: HostContext, { inspector, surroundingsOf }: Sources): void {
  registerCommand(ctx, {
    name: 'context',
    description: 'Show what the latest model call held and what it cost',
    async run({ agent }) {
      const session = sessionInfo(agent.session)
      const { calls, dropped, fault } = (await inspector.overview(session, {}))!
      if (fault !== undefined) throw new Error(`The latest call could not be captured: ${fault}`)
      const [call, lastDrop] = [calls.at(-1)?.number, dropped.at(-1)]
      const missing = lastDrop && lastDrop.to > (call ?? 0) && `Call ${lastDrop.to} was dropped (${lastDrop.reason}).`
      if (call === undefined) return missing || 'No model call has been captured yet. Send a message first.'
      const report = await inspector.call(session, { call }, await surroundingsOf(session))
      const { rows } = await inspector.items(session, { call, filter: '', order: 'tokens', offset: 0 })
      return [missing, renderBreakdown(report, rows.slice(0, LARGEST_ITEMS))].filter(Boolean).join('\n')
    },
  })
}
