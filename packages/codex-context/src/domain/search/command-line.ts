const USAGE =
  'Usage: /history [scope=workspace] <text, words or regex> [page=<n>], or /history [session=<id>] seq=<n> [offset=<n>] to read one entry.'

const READ_REQUEST = /^(?:session[= ](\S+)\s+)?seq[= ](\d+)(?:\s+offset[= ](\d+))?$/i
const WORKSPACE = /(?:^|\s)(?:--workspace|scope[=:] ?workspace)(?=\s|$)/i
const PAGE = /(?:^|\s)(?:--page[= ]|page[=:])(\d+)(?=\s|$)/i

export type HistoryRequest =
  | { session: string | undefined; seq: number; offset: number }
  | { query: string; scope: 'all' | 'workspace'; page: number }

export function parseCommandLine(input: string): HistoryRequest {
  const [, session, seq, offset = 0] = READ_REQUEST.exec(input) ?? []
  if (seq !== undefined) return { session, seq: Number(seq), offset: Number(offset) }
  const query = input.replace(WORKSPACE, '').replace(PAGE, '').trim()
  if (query === '') throw new Error(USAGE)
  return { query, scope: WORKSPACE.test(input) ? 'workspace' : 'all', page: Number(PAGE.exec(input)?.[1] ?? 1) }
}
