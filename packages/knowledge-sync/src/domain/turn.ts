/** A finished turn as plain data. Its text is not redacted yet. */
import { NOTE_TOOL, READ_TOOL, SEARCH_TOOL } from './vocabulary.ts'

export interface Call {
  name: string
  arguments: Record<string, unknown>
  /** Absent if the turn ended first. */
  result?: string
  failed: boolean
  /** It started a job that had not ended with the turn. */
  isRunning?: boolean
  /** The files that it read or wrote. */
  files: { path: string; written: boolean }[]
}

export interface Turn {
  /** The same in every fork of the session. */
  key: string
  number: number
  endedAt: number
  request: string
  /** What the agent said before its last message. */
  remarks: string[]
  conclusion: string
  calls: Call[]
  /** Whether a knowledge tool found, read or saved a document. */
  usedKnowledge: boolean
  /** `completed`, or why it was not. */
  outcome: string
  error?: string
}

export function isKnowledgeCall({ name }: Pick<Call, 'name'>): boolean {
  return name === SEARCH_TOOL || name === READ_TOOL || name === NOTE_TOOL
}

export function wroteFile({ files }: Call): boolean {
  return files.some(({ written }) => written)
}
