import { fence } from '@dsh-context-kit/core/text'
import * as z from 'zod'

export const NOTES_TOOL = 'update_notes'
export const NOTES_COMMAND = 'notes'
export const MAX_NOTES_LENGTH = 8000

export const notesSchema = z
  .string()
  .max(
    MAX_NOTES_LENGTH,
    `Notes may have ${MAX_NOTES_LENGTH} characters at most. Shorten them; the earlier notes are kept`,
  )
  .regex(/\S/, 'Notes must not be blank; the earlier notes are kept')

export interface Notes {
  text: string
  /** The event that set them. */
  seq: number
  /** The message whose tool call spells them out. Notes from a command or a code-mode program have none. */
  shownAt?: number
}

export function renderNotes(text: string): string {
  return `## Working notes\nThe current notes, until a later ${NOTES_TOOL} call replaces them:\n${fence(text)}`
}
