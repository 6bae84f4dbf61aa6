import { endpoint } from '@dsh-context-kit/dsh-adapter/protocol'
import * as z from 'zod'
import type { FilesReport } from './domain/undo/report.ts'

export const protocol = {
  /** The plugins whose views this package's bundle should start. */
  carried: endpoint(() => z.strictObject({})).returns<string[]>(),
}

export type KitProtocol = typeof protocol

export interface ChangedFile {
  path: string
  change: 'added' | 'deleted' | 'modified' | 'mode'
}

interface ChangedTurn {
  turn: number
  startedAt: number
  /** The first ones. */
  files: ChangedFile[]
  fileCount: number
  isUndone: boolean
}

/** A new session that took over from another. */
export interface Move {
  sessionId: string
  /** The last turn that it kept. */
  turn: number
  files?: FilesReport
}

export interface SessionChanges {
  revision: number
  turns: ChangedTurn[]
  lastTurn: number
  move?: Move
}

export interface FileDiff {
  /** Unified hunks. Empty for a binary file, or if only the mode changed. */
  patch: string
  isClipped: boolean
  /** In octal, if they differ. */
  modes?: [string, string]
}

const sessionId = (): z.ZodString => z.string().max(200)
const ofTurn = () => z.strictObject({ sessionId: sessionId(), turn: z.int().min(1) })

export const undoProtocol = {
  /** `null` if nothing is new since `revision`. */
  changes: endpoint(() =>
    z.strictObject({ sessionId: sessionId(), revision: z.number().optional() }),
  ).returns<SessionChanges | null>(),
  diff: endpoint(() => ofTurn().extend({ path: z.string().max(10_000) })).returns<FileDiff>(),
  /** What `undo` would do. */
  preview: endpoint(ofTurn).returns<FilesReport>(),
  /** Takes back that turn and those after it. */
  undo: endpoint(ofTurn).returns<null>(),
}

export type UndoProtocol = typeof undoProtocol
