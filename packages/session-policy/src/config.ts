import { redactionKeys } from '@dsh-context-kit/core/redaction-settings'
import * as z from 'zod'

/** The row `session-policy`. */
export const configSchema = z.strictObject({
  inheritRules: z.boolean().default(false),
  maxRuleLength: z.int().min(1).max(20_000).default(4000),
  writeCapabilitiesOnStart: z.boolean().default(true),
  viewsOnly: z.boolean().default(false),
  ...redactionKeys,
})

export type Config = z.output<typeof configSchema>

/** The row `agent-rewind`. */
export const rewindConfigSchema = z.strictObject({
  autoCheckpoints: z.boolean().default(true),
  maxCheckpoints: z.int().min(1).max(5000).default(200),
  ...redactionKeys,
})

export type RewindConfig = z.output<typeof rewindConfigSchema>
