import { setTimeout as sleep } from 'node:timers/promises'
import { followFirstPrompt } from '@dsh-context-kit/dsh-adapter/server/agent-loop'
import { workspaceOf } from '@dsh-context-kit/dsh-adapter/server/workspaces'
import { renderSuggestions } from '../domain/replies.ts'
import { PLUGIN } from '../domain/vocabulary.ts'
import type { Services } from './services.ts'

/** The first search of a large root reads every document, and no request waits that long. */
const MAX_WAIT_MS = 2000

export function mountSuggestions({ ctx, health, engine }: Services): void {
  const failed = (error: unknown): void => health.failed('could not look for documents to suggest', error)
  followFirstPrompt(ctx, {
    plugin: PLUGIN,
    async textFor(session, prompt) {
      const finding = (await engine()).finder.suggest(workspaceOf(ctx, session), prompt)
      return renderSuggestions(await Promise.race([finding, sleep(MAX_WAIT_MS, [], { ref: false })]))
    },
    failed,
  })
}
