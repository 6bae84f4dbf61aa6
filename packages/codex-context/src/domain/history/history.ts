import type {
  AssistantMessage,
  NestedCall,
  SessionEvent,
  ToolCall,
  ToolResult,
  UserMessage,
} from '@dsh-context-kit/core/events'
import { NOTES_COMMAND, NOTES_TOOL, notesSchema, renderNotes } from '../notes.ts'
import type { Notes } from '../notes.ts'
import { hasModelSummary } from '../window/checkpoint.ts'
import type { Entry, Part } from './entry.ts'
import { Progress } from './progress.ts'
import type { Vocabulary } from './vocabulary.ts'

export const SEARCH_TOOL = 'search_history'
export const READ_TOOL = 'read_history'
const HISTORY_TOOL = new RegExp(`\\b(?:${SEARCH_TOOL}|${READ_TOOL})\\b`)

export type Message = UserMessage | AssistantMessage | ToolResult

/**
 * A session's log, folded for search, notes and checkpoints. It holds references to the host's
 * strings, not copies, and nothing that cannot be rebuilt from the log.
 */
export class History {
  /** Oldest first. */
  readonly entries: Entry[] = []
  /** Everything that is or was visible to the model, by `seq`. */
  readonly messages = new Map<number, Message>()
  readonly progress: Progress
  notes: Notes | undefined

  readonly #vocabulary: Vocabulary
  readonly #entriesBySeq = new Map<number, Entry>()
  readonly #pendingCalls = new Map<string, ToolCall>()
  #lastReplySeq = -1
  #turn = 0
  #step = 0

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary
    this.progress = new Progress(vocabulary)
  }

  /** The `seq` of a shortened result leads to the original. */
  entryAt(seq: number): Entry | undefined {
    return this.#entriesBySeq.get(seq)
  }

  /** The current notes, if none of the `visible` messages has them. */
  unseenNotes(visible: readonly number[]): string | undefined {
    const { notes } = this
    if (!notes || (notes.shownAt !== undefined && visible.includes(notes.shownAt))) return undefined
    const rendered = renderNotes(notes.text)
    const shown = visible.some((seq) => {
      const message = this.messages.get(seq)
      return seq > notes.seq && message?.type === 'user-message' && message.text.startsWith(rendered)
    })
    return shown ? undefined : notes.text
  }

  add(event: SessionEvent): void {
    switch (event.type) {
      case 'turn-start':
        this.#turn = event.turn
        this.#step = 0
        break
      case 'step-start':
        this.#step = event.step
        break
      case 'user-message':
        this.#addUserMessage(event)
        break
      case 'assistant-message':
        this.#addReply(event)
        break
      case 'tool-call':
        this.#pendingCalls.set(event.callId, event)
        this.#addEntry(event.seq, [{ kind: 'call', text: event.arguments }], {
          ...this.#toolFields(event),
          shownAt: this.#lastReplySeq,
        })
        break
      case 'tool-result':
        this.#addResult(event)
        break
      case 'nested-call':
        this.#addNestedCall(event)
        break
      case 'todos':
        this.progress.todos = event.todos
        break
      case 'command':
        if (event.name === NOTES_COMMAND) this.#setNotes(event.input, { seq: event.seq })
        break
      case 'turn-end':
        this.#pendingCalls.clear()
    }
  }

  #addEntry(seq: number, parts: Part[], fields: Partial<Entry> = {}): void {
    const entry = { seq, turn: this.#turn, step: this.#step, parts, shownAt: seq, searchable: true, ...fields }
    this.entries.push(entry)
    this.#entriesBySeq.set(seq, entry)
  }

  #toolFields(call: ToolCall): Partial<Entry> {
    const readsHistory = HISTORY_TOOL.test(this.#vocabulary.runsProgram(call) ? call.arguments : call.name)
    return { tool: call.name, searchable: !readsHistory }
  }

  #addUserMessage(message: UserMessage): void {
    const { seq, text, origin, attachments } = message
    this.messages.set(seq, message)
    if (origin === 'checkpoint') {
      if (hasModelSummary(text)) this.progress.summarySeq = seq
      this.#addEntry(seq, [{ kind: 'checkpoint', text }], { searchable: false })
    } else if (this.#vocabulary.isRequest(message)) {
      this.progress.requests.push({ seq, text })
      this.#addEntry(seq, [{ kind: 'prompt', text }], { attachments })
    } else {
      this.#addEntry(seq, [{ kind: 'context', text }], { attachments })
    }
  }

  #addReply(message: AssistantMessage): void {
    const { seq, text, reasoning } = message
    this.messages.set(seq, message)
    this.#lastReplySeq = seq
    if (text.trim() !== '') this.progress.replies.push({ seq, text })
    const parts: Part[] = [
      { kind: 'reasoning', text: reasoning },
      { kind: 'reply', text },
    ]
    if (reasoning || text)
      this.#addEntry(
        seq,
        parts.filter((part) => part.text !== ''),
      )
  }

  #addResult(result: ToolResult): void {
    const { seq, text, attachments, replaces } = result
    this.messages.set(seq, result)
    const original = replaces === undefined ? undefined : this.entryAt(replaces)
    if (original) {
      this.#entriesBySeq.set(seq, original)
      return
    }
    const call = this.#pendingCalls.get(result.callId)
    this.#addEntry(seq, [{ kind: 'result', text }], { attachments, ...(call && this.#toolFields(call)) })
    if (call) this.#finishCall(call, result, this.#lastReplySeq)
  }

  #addNestedCall(call: NestedCall): void {
    const parts: Part[] = [
      { kind: 'call', text: call.arguments },
      { kind: 'result', text: call.text },
    ]
    this.#addEntry(call.seq, parts, { ...this.#toolFields(call), shownAt: undefined })
    this.#finishCall(call, call)
  }

  #finishCall(call: ToolCall, result: ToolResult | NestedCall, shownAt?: number): void {
    this.progress.recordResult(call, result)
    if (call.name === NOTES_TOOL && !result.isError) {
      this.#setNotes(this.#vocabulary.parseArguments(call).notes, { seq: result.seq, shownAt })
    }
  }

  #setNotes(candidate: unknown, position: Omit<Notes, 'text'>): void {
    const { data: text } = notesSchema.safeParse(candidate)
    if (text !== undefined) this.notes = { text: text.toWellFormed(), ...position }
  }
}
