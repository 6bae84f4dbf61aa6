import { endpoint } from '@dsh-context-kit/dsh-adapter/protocol'
import * as z from 'zod'
import { GROUPINGS, MAX_ROWS, RANGES, SORT_KEYS } from './domain/usage.ts'
import type { Basis, BudgetWarning, Totals, UsageListing, UsageRow } from './domain/usage.ts'

export interface UsageOverview extends Basis {
  /** The range's first and last day. */
  from: string
  to: string
  /** The zone in which days are counted. */
  timeZone: string
  total: Totals
  days: UsageRow[]
}

const name = z.string().max(4096).optional()
const scope = { range: z.enum(RANGES), project: name, model: name }

export const usageProtocol = {
  usage: endpoint(() => z.strictObject(scope)).returns<UsageOverview>(),
  usageRows: endpoint(() =>
    z.strictObject({
      ...scope,
      by: z.enum(GROUPINGS),
      sort: z.enum(SORT_KEYS).default('cost'),
      descending: z.boolean().default(true),
      offset: z.int().min(0).default(0),
      limit: z.int().min(1).max(MAX_ROWS).default(20),
    }),
  ).returns<UsageListing>(),
  /** Those that nobody has dismissed, or `null` if no budget is set. */
  budgetWarnings: endpoint(() => z.strictObject({})).returns<BudgetWarning[] | null>(),
  dismissWarning: endpoint(() =>
    z.strictObject({ scope: z.enum(['session', 'day']), key: z.string().max(200) }),
  ).returns<null>(),
}

export type UsageProtocol = typeof usageProtocol
