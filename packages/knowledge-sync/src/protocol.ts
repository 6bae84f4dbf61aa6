import { endpoint } from '@dsh-context-kit/dsh-adapter/protocol'
import * as z from 'zod'
import type { Config } from './config.ts'
import type { FileProblem, KnowledgeDocument, Summary } from './domain/document.ts'
import {
  DOCUMENT_TYPES,
  MAX_FILE_BYTES,
  MAX_QUERY_LENGTH,
  MAX_TAG_LENGTH,
  MAX_TAGS,
  MAX_TITLE_LENGTH,
} from './domain/vocabulary.ts'
import type { DocumentType, SkipReason } from './domain/vocabulary.ts'

export const querySchema = z.string().trim().max(MAX_QUERY_LENGTH)
export const idSchema = z.string().trim().min(1).max(4096)
export const titleSchema = z.string().trim().min(1).max(MAX_TITLE_LENGTH)
export const namesSchema = z.array(z.string().trim().min(1).max(MAX_TAG_LENGTH)).max(MAX_TAGS)

export interface WorkspaceChoice {
  path: string
  title: string
}

export interface Status {
  root: string
  counts: Record<DocumentType, number>
  /** The commonest first. */
  tags: string[]
  tools: string[]
  skipped: Partial<Record<SkipReason, number>>
  problems: FileProblem[]
  problemCount: number
}

export interface OpenDocument extends Omit<Summary, 'snippet'>, Pick<KnowledgeDocument, 'body' | 'warning'> {
  /** Send it back with an edit. */
  revision: string
}

export interface SettingsView {
  config: Config
  /** The keys that were set on the Config tab. */
  overridden: string[]
  /** Why the saved settings cannot be read. */
  problem?: string
  /** The root while none is set. */
  defaultRoot: string
}

const workspace = z.string().min(1).max(4096)
const document = z.strictObject({ workspace, id: idSchema })

export const protocol = {
  workspaces: endpoint(() => z.strictObject({})).returns<WorkspaceChoice[]>(),
  status: endpoint(() => z.strictObject({ workspace })).returns<Status>(),
  list: endpoint(() =>
    z.strictObject({
      workspace,
      query: querySchema.default(''),
      type: z.enum(DOCUMENT_TYPES).optional(),
      tags: z.array(z.string().max(500)).max(MAX_TAGS).optional(),
      tools: z.array(z.string().max(500)).max(MAX_TAGS).optional(),
      page: z.int().min(0).default(0),
    }),
  ).returns<{ hits: Summary[]; total: number; pages: number }>(),
  read: endpoint(() => document).returns<OpenDocument>(),
  edit: endpoint(() =>
    document.extend({
      revision: z.string().max(64),
      title: titleSchema,
      tags: namesSchema,
      body: z.string().max(MAX_FILE_BYTES),
    }),
  ).returns<void>(),
  delete: endpoint(() => document).returns<void>(),
  settings: endpoint(() => z.strictObject({})).returns<SettingsView>(),
  /** Keys that are left out return to the row's value; `null` unsets one. */
  configure: endpoint(() => z.strictObject({ values: z.record(z.string(), z.unknown()) })).returns<SettingsView>(),
}

export type KnowledgeProtocol = typeof protocol
export type Input<Name extends keyof KnowledgeProtocol> = z.output<KnowledgeProtocol[Name]['input']>
