import { check, describeProblem } from '@dsh-context-kit/core/validation'
import type * as z from 'zod'

/** A plugin's `Config` export: a Standard Schema, which is what the host's loader validates with. */
export interface PluginConfig<T> {
  '~standard': {
    version: 1
    vendor: string
    validate(input: unknown): { value: T } | { issues: { message: string }[] }
  }
}

/** Accepts a row without config, and names the key, the value and what is allowed when it refuses. */
export function pluginConfig<T>(schema: z.ZodType<T>): PluginConfig<T> {
  return {
    '~standard': {
      version: 1,
      vendor: 'dsh-context-kit',
      validate(input) {
        const result = check(schema, input ?? {})
        if (result.ok) return { value: result.value }
        return { issues: result.problems.map((problem) => ({ message: describeProblem(problem) })) }
      },
    },
  }
}
