import type { Subcommands } from '../cli/arguments.ts'

/** In the order of `--help`, and of the parts of a report. Each is loaded only when it is run. */
export const SUBCOMMANDS: Subcommands = {
  cost: async () => (await import('../../../context-taxonomy/src/cli/cost.ts')).cost,
  context: async () => (await import('../../../context-taxonomy/src/cli/context.ts')).context,
  trace: async () => (await import('../../../call-trace/src/cli/trace.ts')).trace,
  knowledge: async () => (await import('../../../knowledge-sync/src/cli/knowledge.ts')).knowledge,
  doctor: async () => (await import('./doctor.ts')).doctor,
  report: async () => {
    const { reportOf } = await import('../cli/report.ts')
    const { storedKnowledge } = await import('../../../knowledge-sync/src/cli/stored-knowledge.ts')
    return reportOf(
      SUBCOMMANDS,
      async (surroundings) => (await storedKnowledge(surroundings).settings.current()).config,
    )
  },
}
