import { patternListSchema } from '@dsh-context-kit/core/redact'
import * as z from 'zod'
import { SKIPPABLE_KINDS } from './domain/vocabulary.ts'

export const configSchema = z
  .strictObject({
    root: z
      .string()
      .trim()
      .min(1)
      .max(1000)
      .regex(/^\P{Cc}*$/u, 'A path cannot hold control characters')
      .optional(),
    capture: z.boolean().default(true),
    includeSubagents: z.boolean().default(false),
    significanceThreshold: z.int().min(0).max(10_000).default(20),
    skipTurns: z.array(z.enum(SKIPPABLE_KINDS)).default([...SKIPPABLE_KINDS]),
    redactPatterns: patternListSchema,
    redactKeyPatterns: patternListSchema,
    distill: z.boolean().default(false),
    distillProvider: z.string().trim().min(1).max(200).optional(),
    distillModel: z.string().trim().min(1).max(200).optional(),
    distillMaxTokens: z.int().min(64).max(32_000).default(4096),
    distillTimeoutMs: z.int().min(100).max(600_000).default(60_000),
  })
  .superRefine(({ distillProvider, distillModel }, context) => {
    if (distillProvider === undefined || distillModel !== undefined) return
    context.addIssue({
      code: 'custom',
      path: ['distillProvider'],
      input: distillProvider,
      message: 'Set distillModel too',
    })
  })

export type Config = z.output<typeof configSchema>
