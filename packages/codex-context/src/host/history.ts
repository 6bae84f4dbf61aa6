import { parseOrExplain } from '@dsh-context-kit/core/validation'
import { registerCommand } from '@dsh-context-kit/dsh-adapter/server/commands'
import type { Disposer } from '@dsh-context-kit/dsh-adapter/server/context'
import { visibleSeqs } from '@dsh-context-kit/dsh-adapter/server/session'
import type { HostSession } from '@dsh-context-kit/dsh-adapter/server/session'
import { registerTool } from '@dsh-context-kit/dsh-adapter/server/tools'
import * as z from 'zod'
import { READ_TOOL, SEARCH_TOOL } from '../domain/history/history.ts'
import { readEntry } from '../domain/history/read.ts'
import type { EntryPage } from '../domain/history/read.ts'
import { MODEL, PERSON, renderPage, renderSearch } from '../domain/replies.ts'
import { Scanner } from '../domain/search/scan.ts'
import { MAX_HITS, MAX_QUERY_LENGTH, searchHistory } from '../domain/search/search.ts'
import type { SearchResult } from '../domain/search/search.ts'
import type { Services } from './services.ts'

const searchArguments = z.lazy(() =>
  z.strictObject({
    query: z.string().trim().min(1, 'The query must not be blank').max(MAX_QUERY_LENGTH),
    limit: z.int().min(1).max(MAX_HITS).optional(),
    scope: z.enum(['cold_only', 'all']).default('cold_only').describe('cold_only (default): hidden messages only'),
  }),
)

const readArguments = z.lazy(() => z.strictObject({ seq: z.int().min(0), offset: z.int().min(0).default(0) }))

const READ_REQUEST = /^seq[= ](\d+)(?:\s+offset[= ](\d+))?$/i
const USAGE = 'Usage: /history <text, words or regex>, or /history seq=<n> [offset=<n>] to read one entry.'

export function mountHistory({ ctx, config, health, histories }: Services): Disposer[] {
  const scanner = new Scanner()
  const read = (session: HostSession, seq: number, offset: number): EntryPage =>
    readEntry(histories.of(session), new Set(visibleSeqs(session)), seq, offset)
  const search = async (
    session: HostSession,
    args: z.output<typeof searchArguments>,
    signal: AbortSignal,
  ): Promise<SearchResult> => {
    const { searchDefaultLimit, maxExcerptLength, searchMaxScanEvents: maxScanEvents } = config
    const { entries, edges } = histories.of(session)
    const request = { ...args, limit: args.limit ?? searchDefaultLimit, maxExcerptLength, maxScanEvents, edges, signal }
    const result = await searchHistory(entries, new Set(visibleSeqs(session)), request, scanner)
    health.worked('searched the history')
    return result
  }

  return [
    registerTool(ctx, {
      name: SEARCH_TOOL,
      description:
        "Search this session's log (prompts, replies, reasoning, tool calls and results) for exact text, words in any order, or a case-insensitive regex.",
      parameters: searchArguments,
      readOnly: true,
      run: (args, { agent, signal }) => search(agent.session, args, signal),
      render: (result) => renderSearch(result, MODEL),
    }),
    registerTool(ctx, {
      name: READ_TOOL,
      description: "Read one entry of this session's log exactly as it was, a page at a time.",
      parameters: readArguments,
      readOnly: true,
      run: ({ seq, offset }, { agent }) => read(agent.session, seq, offset),
      render: (page) => renderPage(page, MODEL),
    }),
    registerCommand(ctx, {
      name: 'history',
      description: "Search the session's whole history, hidden messages included",
      hint: '<query> | seq=<n> [offset=<n>]',
      async run({ agent, input, signal }) {
        if (input === '') throw new Error(USAGE)
        const [, seq, offset = 0] = READ_REQUEST.exec(input) ?? []
        if (seq !== undefined) return renderPage(read(agent.session, Number(seq), Number(offset)), PERSON)
        const args = parseOrExplain(searchArguments, { query: input, scope: 'all' }, 'query')
        return renderSearch(await search(agent.session, args, signal), PERSON)
      },
    }),
  ]
}
