import type { Subcommands } from '../cli/arguments.ts'

/** In the order of `--help`. Each is loaded only when it is run. */
export const SUBCOMMANDS: Subcommands = {
  cost: async () => (await import('../../../context-taxonomy/src/cli/cost.ts')).cost,
}
