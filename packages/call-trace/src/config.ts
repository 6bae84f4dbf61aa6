import { patternListSchema } from '@dsh-context-kit/core/redact'
import * as z from 'zod'

const KIB = 1024
const MIB = 1024 * KIB

export const configSchema = z.strictObject({
  outDir: z.string().trim().min(1).optional(),
  maxFileBytes: z
    .int()
    .min(16 * KIB)
    .default(5 * MIB),
  maxTotalBytes: z
    .int()
    .min(MIB)
    .default(256 * MIB),
  retentionDays: z.number().positive().default(30),
  maxArgsLength: z.int().min(100).max(16_000).default(2000),
  maxSummaryLength: z.int().min(100).max(16_000).default(1000),
  extraRedactKeyPatterns: patternListSchema,
  extraRedactPatterns: patternListSchema,
  otlp: z
    .strictObject({
      endpoint: z.url({ protocol: /^https?$/, error: 'Expected an http:// or https:// URL' }).optional(),
      headers: z
        .record(z.string().regex(/^[\w-]+$/), z.string().regex(/^[ -~]*$/, 'Expected one line of ASCII text'))
        .default({}),
      serviceName: z.string().trim().min(1).default('dsh'),
      includeContent: z.boolean().default(false),
      timeoutMs: z.int().min(100).max(60_000).default(5000),
    })
    .prefault({}),
})

export type Config = z.output<typeof configSchema>
