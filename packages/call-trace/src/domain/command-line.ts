/** How `/trace` is typed. */
import { refusals } from '@dsh-context-kit/core/errors'
import type { Grammar } from '@dsh-context-kit/core/grammar'
import { defineMessages } from '@dsh-context-kit/core/language'
import { STATUSES } from './call.ts'
import { parseSince } from './filter.ts'
import type { CallFilter } from './filter.ts'

export interface TraceRequest {
  action: 'list' | 'stats' | 'clear' | 'help'
  scope: 'session' | 'workspace' | 'all'
  limit?: number
  /** From 1, which has the latest calls. */
  page?: number
  filter: CallFilter
}

export const TRACE: Grammar = {
  name: 'trace',
  description: { en: 'Show, summarise or clear recorded tool calls', zh: '查看、统计或清除已记录的工具调用' },
  forms: [
    [
      '[count] [page=<n>]',
      {
        en: "Lists this session's latest calls. Every filter below can be added, in any order",
        zh: '列出本会话最近的调用。下面的筛选条件都可以加上，顺序不限',
      },
    ],
    [
      '<text>',
      { en: 'Searches arguments and results. Quote a number or a keyword', zh: '搜索参数和结果。数字或关键字请加引号' },
    ],
    ['failed [filters]', { en: 'Calls that ended in an error or were denied', zh: '失败或被拒绝的调用' }],
    ['<status>', { en: STATUSES.join(', '), zh: `按状态筛选：${STATUSES.join('、')}` }],
    ['tool:<name>', { en: 'Calls of one tool', zh: '某个工具的调用' }],
    ['since:<time>', { en: '10m, 2h, 7d or a date such as 2026-03-05', zh: '10m、2h、7d，或 2026-03-05 这样的日期' }],
    ['workspace [filters]', { en: "Every session of this session's folder", zh: '本会话所在目录的所有会话' }],
    ['all [filters]', { en: 'Every session', zh: '所有会话' }],
    ['stats [count] [filters]', { en: 'Counts, failures and durations by tool', zh: '按工具统计次数、失败和耗时' }],
    [
      'clear [workspace|all]',
      { en: "Deletes this session's calls, or the scope's", zh: '删除本会话或指定范围的调用记录' },
    ],
  ],
}

const refuse = refusals(
  defineMessages({
    en: {
      clearWithFilter: 'clear takes only a scope: session, workspace or all. Nothing was deleted.',
      noTool: "tool: needs a tool's name, as in tool:bash.",
    },
    zh: {
      clearWithFilter: 'clear 只接受范围：session、workspace 或 all。未删除任何记录。',
      noTool: 'tool: 后面需要工具名称，例如 tool:bash。',
    },
  }),
)

const ACTIONS = ['stats', 'clear', 'help'] as const
const SCOPES = ['session', 'workspace', 'all'] as const
const FAILED = /^(?:fail(?:ed|ures?)|失败)$/
/** A quoted phrase, a key whose value follows a space, or a word. */
const WORD = new RegExp(
  String.raw`["“]([^"”]*)["”]|(?:--)?(?:(?:tool|since)[:=：]\s+\S+|status[:=：]\s+(?:failed|${STATUSES.join('|')})(?!\S))|\S+`,
  'gi',
)

type Meaning =
  | { kind: 'action'; value: TraceRequest['action'] }
  | { kind: 'scope'; value: TraceRequest['scope'] }
  | { kind: 'status'; value: CallFilter['status'] }
  | { kind: 'limit' | 'page'; value: number }
  | { kind: 'name' | 'since' | 'text'; value: string }

function meaningOf(typed: string, isFirst: boolean): Meaning | undefined {
  const word = typed.toLowerCase().replace(/^--/, '')
  // Only as the first word, so that searching for "npm cache clear" deletes nothing.
  const action = ACTIONS.find((name) => name === word && (isFirst || name === 'stats'))
  if (action) return { kind: 'action', value: action }
  const scope = SCOPES.find((name) => name === word)
  if (scope) return { kind: 'scope', value: scope }
  const state = word.replace(/^status[:=：]\s*/, '')
  const status = FAILED.test(state) ? 'failed' : STATUSES.find((name) => name === state.replace(/s$/, ''))
  if (status) return { kind: 'status', value: status }
  const [, isPage, number] = /^(page[:=：])?([1-9]\d*)$/.exec(word) ?? []
  if (number) return { kind: isPage ? 'page' : 'limit', value: Number(number) }
  const [, key, value = ''] = /^(tool|since|name(?=..))[:=：]\s*(.*)$/.exec(word) ?? []
  return key === undefined ? undefined : { kind: key === 'since' ? key : 'name', value }
}

function wordsOf(input: string): (Meaning & { typed: string })[] {
  return [...input.matchAll(WORD)].map(([typed, quoted], index) => ({
    typed,
    ...(meaningOf(typed, index === 0) ?? { kind: 'text', value: quoted ?? typed }),
  }))
}

/** Words may come in any order and letter case. Those that mean nothing else are searched for. */
export function parseCommandLine(input: string, now: number): TraceRequest {
  const request: TraceRequest = { action: 'list', scope: 'session', filter: {} }
  const text: string[] = []
  for (const { kind, value, typed } of wordsOf(input)) {
    if (kind === 'action' && request.action === 'list') request.action = value
    else if (kind === 'scope') request.scope = value
    else if (kind === 'status') request.filter.status = value
    else if (kind === 'limit' || kind === 'page') request[kind] = value
    else if (kind === 'since') request.filter.since = parseSince(value, now)
    else if (kind === 'name' && value === '') throw refuse('noTool', {}, ['/trace stats'])
    else if (kind === 'name') request.filter.name = value
    else text.push(kind === 'text' ? value : typed)
  }
  if (text.length > 0) request.filter.query = text.join(' ')
  if (request.action === 'clear' && (request.limit || request.page || Object.keys(request.filter).length > 0)) {
    throw refuse('clearWithFilter', {}, ['/trace help'])
  }
  return request
}

/** The command for a next step: `word`, then `input` without its page and its words of the `dropped` kinds. */
export function commandLineWith(word: string, input: string, ...dropped: Meaning['kind'][]): string {
  const kept = wordsOf(input).filter(({ kind }) => kind !== 'page' && !dropped.includes(kind))
  return ['/trace', word, ...kept.map(({ typed }) => typed)].join(' ')
}
