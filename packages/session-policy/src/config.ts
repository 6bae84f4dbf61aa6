import { redactionKeys } from '@dsh-context-kit/core/redaction-settings'
import * as z from 'zod'

const MIB = 2 ** 20

/** The row `session-policy`. */
export const configSchema = z.strictObject({
  inheritRules: z.boolean().optional(),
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
  snapshots: z.boolean().default(true),
  snapshotRetentionDays: z.number().gt(0).max(3650).default(14),
  maxSnapshotBytes: z
    .int()
    .min(MIB)
    .default(2048 * MIB),
  maxSnapshotFileBytes: z
    .int()
    .min(1)
    .max(256 * MIB)
    .default(20 * MIB),
  maxSnapshotFiles: z.int().min(1).max(2_000_000).default(200_000),
  ...redactionKeys,
})

export type RewindConfig = z.output<typeof rewindConfigSchema>
