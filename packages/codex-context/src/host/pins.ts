import { clipLine } from '@dsh-context-kit/core/text'
import { supplyContext } from '@dsh-context-kit/dsh-adapter/server/agent-loop'
import { registerCommand } from '@dsh-context-kit/dsh-adapter/server/commands'
import type { CommandCall } from '@dsh-context-kit/dsh-adapter/server/commands'
import type { Disposer } from '@dsh-context-kit/dsh-adapter/server/context'
import { routeOf } from '@dsh-context-kit/dsh-adapter/server/route'
import { visibleSeqs } from '@dsh-context-kit/dsh-adapter/server/session'
import type { HostSession } from '@dsh-context-kit/dsh-adapter/server/session'
import { workspaceOf } from '@dsh-context-kit/dsh-adapter/server/workspaces'
import { allowanceOf } from '../domain/checkpoint/checkpoint.ts'
import { pinsSection } from '../domain/checkpoint/in-force.ts'
import type { Pinned } from '../domain/checkpoint/in-force.ts'
import { isTold, SOURCES } from '../domain/history/unseen.ts'
import { PIN_COMMAND, UNPIN_COMMAND } from '../domain/pins.ts'
import { resolvePin } from '../store/disk.ts'
import type { Services } from './services.ts'

const USAGE = '/pin <text or file> keeps it in view across cuts, and /unpin <number, text or all> lets it go.'

export function pinnedIn({ ctx, histories }: Services, session: HostSession): Pinned[] {
  return histories.of(session).pins.all.map((pin) => resolvePin(workspaceOf(ctx, session), pin))
}

/** The host logs each command before it runs, so the history has already acted on the one that is being answered. */
export function mountPins(services: Services): Disposer[] {
  const { ctx, health, histories } = services
  function run({ agent: { session } }: CommandCall): string {
    const { pins, redactor } = histories.of(session)
    const pinned = pinnedIn(services, session)
    const name = ({ text, file }: Pinned): string =>
      file ? `the file ${file}` : `"${clipLine(redactor.text(text), 100)}"`
    const list = pinned.map((pin, index) => `\n${index + 1}. ${name(pin)}`).join('')
    const outcome = pins.lastOutcome
    if (outcome.kind === 'refused') throw new Error(outcome.reason + list)
    if (outcome.kind === 'listed') return list === '' ? `Nothing is pinned. ${USAGE}` : `Pinned:${list}\n${USAGE}`
    if (outcome.kind === 'unpinned')
      return `Unpinned ${outcome.pins.length}. ${list === '' ? 'Nothing is pinned now.' : `Still pinned:${list}`}`
    const added = pinned.at(-1)!
    const isMissedFile = !added.file && /^\S+[./\\]\w+$/.test(added.text)
    const how = added.file
      ? ', as it stands at each cut'
      : isMissedFile
        ? ' as text: the workspace has no text file of that name under 2 MB'
        : ''
    return `Pinned ${name(added)}${how}.`
  }

  return [
    registerCommand(ctx, {
      name: PIN_COMMAND,
      description: 'Keep a text or a file in view across cuts',
      hint: '[text or file]',
      run,
    }),
    registerCommand(ctx, {
      name: UNPIN_COMMAND,
      description: 'Stop keeping a pinned text or file',
      hint: '[number, text or all]',
      run,
    }),
    supplyContext(ctx, {
      plugin: SOURCES.pins,
      missing(session) {
        const history = histories.of(session)
        const { changedAt } = history.pins
        if (changedAt === undefined || isTold(history, visibleSeqs(session), SOURCES.pins, changedAt)) return undefined
        const maxTokens = allowanceOf('pins', (routeOf(session)?.contextWindow ?? Infinity) / 2)
        return (
          pinsSection(pinnedIn(services, session), maxTokens, history.edges).text || 'The user has removed all pins.'
        )
      },
      failed: (error) => health.failed('could not put the pins in the request', error),
    }),
  ]
}
