/** What the tab and `/context` are told. */
import type { Page } from '@dsh-context-kit/core/text'
import type { CacheVerdict } from './cache.ts'
import type { CallFacts, Dropped, Outcome, Piece } from './capture.ts'
import type { Change } from './compare.ts'
import type { ReasoningCheck } from './reasoning.ts'
import type { Savings } from './savings.ts'
import type { Composition, Section } from './vocabulary.ts'

/** `unfinished`: no end was recorded, as when DSH was killed or another process is still making the call. */
export type CallStatus = Outcome['status'] | 'running' | 'unfinished'

/** One bar of the chart. */
export interface CallRow {
  number: number
  status: CallStatus
  /** In the order of `CATEGORIES`. */
  tokens: number[]
  contextWindow?: number
  isCut?: true
  /** Set on a cache break. */
  rebilledTokens?: number
}

export interface Overview {
  revision: string
  calls: CallRow[]
  dropped: Dropped[]
  damaged: boolean
  storedBytes: number
  retentionDays: number
  /** Why the latest attempt to capture this session failed, if it did. */
  fault?: string
}

export interface ItemRow extends Pick<
  Piece,
  'kind' | 'name' | 'sourceKind' | 'form' | 'producer' | 'isError' | 'attachments' | 'secrets'
> {
  call: number
  index: number
  section: Section
  tokens: number
  composition: Composition
}

export interface ChangeRow {
  type: Change['type']
  before?: ItemRow
  after?: ItemRow
}

export interface SavingGroup {
  tokens: number
  count: number
  /** The largest of them. */
  rows: { item: ItemRow; tokens: number; count?: number }[]
}

export interface SecretRow {
  item: ItemRow
  firstCall: number
  lastCall: number
}

export interface CallReport extends Omit<CallFacts, 'estimate' | 'mayReason'> {
  number: number
  status: CallStatus
  outcome?: Omit<Outcome, 'toolTurn'>
  /** The reported size of the prompt. */
  promptTokens?: number
  /** The estimate before it was scaled to the reported size. */
  estimatedTokens: number
  /** In the order of `CATEGORIES`; adds up to `promptTokens` where that is known. */
  tokens: number[]
  attachments: number
  structureOnly: boolean
  cache: Omit<CacheVerdict, 'divergence'> & { divergence?: ChangeRow }
  reasoning: ReasoningCheck
  savings: Record<keyof Savings, SavingGroup>
  /** Of the whole session: a secret that has since been cut still went to the model. */
  secrets: { count: number; rows: SecretRow[] }
}

export interface Listing<Row> {
  rows: Row[]
  total: number
  /** The offset of the next page, if there is one. */
  next?: number
}

export interface ItemListing extends Listing<ItemRow> {
  tokens: number
  /** Of the items that match the filter. */
  sections: Partial<Record<Section, { count: number; tokens: number }>>
}

export interface ChangeListing extends Listing<ChangeRow> {
  divergence?: ChangeRow
  totals: Partial<Record<Change['type'], { count: number; tokens: number }>>
}

export type Omission = 'structure-only' | 'not-stored'

export type TextPage = (Page & { length: number }) | { omitted: Omission }

export interface DiffLine {
  type: 'same' | 'added' | 'removed' | 'gap'
  text: string
}

export type TextDiff = Listing<DiffLine> | { omitted: Omission }
