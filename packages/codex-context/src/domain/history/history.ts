import { isRequest } from '@dsh-context-kit/core/events'
import type {
  AssistantMessage,
  ToolReport,
  NestedCall,
  SessionEvent,
  ToolCall,
  ToolResult,
  UserMessage,
} from '@dsh-context-kit/core/events'
import { secretEdges } from '@dsh-context-kit/core/excerpts'
import type { Redactor } from '@dsh-context-kit/core/redact'
import type { Edges } from '@dsh-context-kit/core/text'
import { NOTES_COMMAND, NOTES_TOOL, notesSchema, renderNotes } from '../notes.ts'
import type { Notes } from '../notes.ts'
import type { Entry, Part } from './entry.ts'
import { Progress } from './progress.ts'
import type { Vocabulary } from './vocabulary.ts'

export const SEARCH_TOOL = 'search_history'
export const READ_TOOL = 'read_history'
/** Whom the log names as the author of a checkpoint that no model wrote. */
export const TEMPLATE_AUTHOR = { provider: 'codex-context', model: 'template' }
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
  readonly redactor: Redactor
  /** Where its text may be cut. */
  readonly edges: Edges
  notes: Notes | undefined

  readonly #vocabulary: Vocabulary
  readonly #entriesBySeq = new Map<number, Entry>()
  readonly #readCalls: (event: SessionEvent) => ToolReport[]
  #isModelSummary = false
  #lastReplySeq = -1
  #turn = 0
  #step = 0

  constructor(vocabulary: Vocabulary, redactor: Redactor, workspace?: string) {
    this.#vocabulary = vocabulary
    this.#readCalls = vocabulary.readCalls()
    this.redactor = redactor
    this.edges = secretEdges(redactor)
    this.progress = new Progress(vocabulary, redactor, workspace)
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
    const reports = this.#readCalls(event)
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
        this.#addEntry(event.seq, [{ kind: 'call', text: event.arguments }], {
          ...this.#toolFields(event),
          shownAt: this.#lastReplySeq,
        })
        break
      case 'tool-result':
        this.#addResult(event, reports[0]?.call)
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
      case 'checkpoint-author':
        this.#isModelSummary = event.provider !== TEMPLATE_AUTHOR.provider
    }
    for (const report of reports)
      this.#finishCall(report, event.type === 'tool-result' ? this.#lastReplySeq : undefined)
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
      if (this.#isModelSummary) this.progress.summarySeq = seq
      this.#addEntry(seq, [{ kind: 'checkpoint', text }], { searchable: false })
    } else if (isRequest(message)) {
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

  #addResult(result: ToolResult, call: ToolCall | undefined): void {
    const { seq, text, attachments, replaces } = result
    this.messages.set(seq, result)
    const original = replaces === undefined ? undefined : this.entryAt(replaces)
    if (original) {
      this.#entriesBySeq.set(seq, original)
      return
    }
    this.#addEntry(seq, [{ kind: 'result', text }], { attachments, ...(call && this.#toolFields(call)) })
  }

  #addNestedCall(call: NestedCall): void {
    const parts: Part[] = [
      { kind: 'call', text: call.arguments },
      { kind: 'result', text: call.text },
    ]
    this.#addEntry(call.seq, parts, { ...this.#toolFields(call), shownAt: undefined })
  }

  #finishCall(report: ToolReport, shownAt: number | undefined): void {
    const { call, seq, status } = report
    this.progress.record(report)
    if (call.name === NOTES_TOOL && status === 'ok') {
      this.#setNotes(this.#vocabulary.parseArguments(call).notes, { seq, shownAt })
    }
  }

  #setNotes(candidate: unknown, position: Omit<Notes, 'text'>): void {
    const { data: text } = notesSchema.safeParse(candidate)
    if (text !== undefined) this.notes = { text: text.toWellFormed(), ...position }
  }
}
