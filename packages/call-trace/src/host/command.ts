import { helpCard } from '@dsh-context-kit/core/grammar'
import { answer } from '@dsh-context-kit/dsh-adapter/server/answers'
import type { Command } from '@dsh-context-kit/dsh-adapter/server/commands'
import type { ToolRuns } from '@dsh-context-kit/dsh-adapter/server/tool-runs'
import { clearedAnswer, listAnswer, statsAnswer } from '../cards/command.ts'
import { parseCommandLine, TRACE } from '../domain/command-line.ts'
import type { TraceReader } from '../store/reader.ts'
import { labelOf } from './replies.ts'
import { DEFAULT_LIMIT, MAX_LIMIT, scopeOf } from './tool.ts'

export function traceCommand(reader: TraceReader, runs: ToolRuns): Command {
  return {
    ...TRACE,
    hint: '[stats|clear|help] [workspace|all] [count] [failed] [tool:NAME] [since:2h] [text]',
    async run({ agent, input, signal }) {
      const request = parseCommandLine(input, Date.now())
      const { action, scope, limit, page, filter } = request
      const where = scope === 'all' ? {} : scopeOf(runs, agent, scope)
      if (action === 'help') return answer(helpCard, TRACE)
      if (action === 'clear') return answer(clearedAnswer, await reader.clear(where))
      const search = { ...where, ...filter, signal }
      const asked = { input, request, labelOf }
      if (action === 'stats') return answer(statsAnswer, { ...asked, stats: await reader.stats(search, limit) })
      const list = await reader.find(search, Math.min(limit ?? DEFAULT_LIMIT, MAX_LIMIT), page)
      return answer(listAnswer, { ...asked, list })
    },
  }
}
