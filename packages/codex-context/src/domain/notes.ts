import { fence } from '@dsh-context-kit/core/text'
import * as z from 'zod'

export const NOTES_TOOL = 'update_notes'
export const MAX_NOTES_LENGTH = 8000

export const notesSchema = z
  .string()
  .max(
    MAX_NOTES_LENGTH,
    `Notes may have ${MAX_NOTES_LENGTH} characters at most. Shorten them; the earlier notes are kept`,
  )
  .regex(/\S/, 'Notes must not be blank; the earlier notes are kept')

const MAX_VERSIONS = 20
const SUBCOMMANDS = {
  show: /^(?:|show|list|view)$/i,
  clear: /^(?:clear|delete|reset|off)$/i,
  undo: /^(?:undo|restore)$/i,
}

/** What `/notes <input>` asks for. A lone word that reads as a subcommand is never taken as the notes. */
export function notesAction(input: string): keyof typeof SUBCOMMANDS | 'replace' {
  const names = Object.keys(SUBCOMMANDS) as (keyof typeof SUBCOMMANDS)[]
  return names.find((name) => SUBCOMMANDS[name].test(input)) ?? 'replace'
}

/** The notes and their earlier versions, as the log's calls and commands left them. */
export class Notebook {
  /** The event that last changed the notes, and the message whose tool call spells them out, if one does. */
  changed: { seq: number; shownAt?: number | undefined } | undefined
  /** Oldest first. Cleared notes are `undefined`. */
  #versions: (string | undefined)[] = []

  get text(): string | undefined {
    return this.#versions.at(-1)
  }

  write(candidate: unknown, seq: number, shownAt?: number): void {
    const { data: text } = notesSchema.safeParse(candidate)
    if (text === undefined) return
    this.#versions = [...this.#versions.slice(-MAX_VERSIONS), text.toWellFormed()]
    this.changed = { seq, shownAt }
  }

  obey(input: string, seq: number): void {
    const action = notesAction(input)
    if (action === 'replace') return this.write(input, seq)
    if (action === 'clear' && this.text !== undefined) this.#versions.push(undefined)
    else if (action === 'undo' && this.#versions.length > 1) this.#versions.pop()
    else return
    this.changed = { seq }
  }
}

export function renderNotes(text: string): string {
  return `## Working notes\nThe current notes, until a later ${NOTES_TOOL} call replaces them:\n${fence(text)}`
}
