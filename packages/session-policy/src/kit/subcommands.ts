import type { Subcommands } from '../cli/arguments.ts'

/** In the order of `--help`. Each is loaded only when it is run. */
export const SUBCOMMANDS: Subcommands = {}
