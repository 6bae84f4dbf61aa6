import { parseOrExplain } from '@dsh-context-kit/core/validation'
import { supplyContext } from '@dsh-context-kit/dsh-adapter/server/agent-loop'
import { registerCommand } from '@dsh-context-kit/dsh-adapter/server/commands'
import type { Disposer } from '@dsh-context-kit/dsh-adapter/server/context'
import { registerPromptSection } from '@dsh-context-kit/dsh-adapter/server/prompt'
import { visibleSeqs } from '@dsh-context-kit/dsh-adapter/server/session'
import { registerTool } from '@dsh-context-kit/dsh-adapter/server/tools'
import * as z from 'zod'
import { hintText } from '../config.ts'
import { MAX_NOTES_LENGTH, NOTES_COMMAND, NOTES_TOOL, notesSchema, renderNotes } from '../domain/notes.ts'
import type { Services } from './services.ts'

const NOTES_HINT = `Older messages get hidden as the session grows. In long tasks, keep your plan, decisions and findings current with ${NOTES_TOOL}.`

/** The host logs every call and command, and notes are read back from there, so neither stores anything itself. */
export function mountNotes({ ctx, config, health, histories }: Services): Disposer[] {
  const hint = hintText(config.notesHint, NOTES_HINT)
  return [
    registerTool(ctx, {
      name: NOTES_TOOL,
      description: `Replace your working notes, which stay in view when older messages are hidden. Send the whole text, up to ${MAX_NOTES_LENGTH} characters.`,
      parameters: z.strictObject({ notes: notesSchema }),
      run({ notes }) {
        health.worked('saved working notes')
        return { characters: notes.length }
      },
      render: ({ characters }) => `Notes saved (${characters} characters).`,
    }),
    registerCommand(ctx, {
      name: NOTES_COMMAND,
      description: "Show the session's working notes, or replace them",
      hint: '[new notes]',
      run({ agent, input }) {
        if (input !== '') return `Notes replaced (${parseOrExplain(notesSchema, input, 'notes').length} characters).`
        return (
          histories.of(agent.session).notes?.text ??
          'No working notes yet. The agent writes them as it works, or you can: /notes <text>'
        )
      },
    }),
    registerPromptSection(ctx, { name: 'codex_context_hint', order: 150, text: () => hint }),
    supplyContext(ctx, {
      plugin: 'codex-context',
      missing(session) {
        const notes = histories.of(session).unseenNotes(visibleSeqs(session))
        return notes === undefined ? undefined : renderNotes(notes)
      },
      failed: (error) => health.failed('could not put the notes in the request', error),
    }),
  ]
}
