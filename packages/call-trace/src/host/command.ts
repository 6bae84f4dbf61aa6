import type { PlainCommand } from '@dsh-context-kit/dsh-adapter/server/commands'
import type { ToolRuns } from '@dsh-context-kit/dsh-adapter/server/tool-runs'
import { parseCommandLine, USAGE } from '../domain/command-line.ts'
import type { TraceReader } from '../store/reader.ts'
import { callsForPeople, describeCleared, describeStats } from './replies.ts'
import { DEFAULT_LIMIT, MAX_LIMIT, scopeOf } from './tool.ts'

export function traceCommand(reader: TraceReader, runs: ToolRuns): PlainCommand {
  return {
    name: 'trace',
    description: 'Show, summarise or clear recorded tool calls',
    hint: '[stats|clear|help] [workspace|all] [count] [status] [tool:NAME] [since:2h] [text]',
    async run({ agent, input, signal }) {
      const { action, scope, limit = DEFAULT_LIMIT, filter } = parseCommandLine(input, Date.now())
      const where = scope === 'all' ? {} : scopeOf(runs, agent, scope)
      if (action === 'help') return USAGE
      if (action === 'clear') return describeCleared(await reader.clear(where))
      const search = { ...where, ...filter, signal }
      if (action === 'stats') return describeStats(await reader.stats(search))
      const list = await reader.find(search, Math.min(limit, MAX_LIMIT))
      const advice = list.more
        ? `\nFor older calls, give a count (up to ${MAX_LIMIT}) or a filter: see /trace help.`
        : ''
      return callsForPeople(list) + advice
    },
  }
}
