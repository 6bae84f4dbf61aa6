import { existsSync } from 'node:fs'
import type { Card } from '@dsh-context-kit/core/card'
import { Refusal, wordingOf } from '@dsh-context-kit/core/errors'
import { defineMessages, translator } from '@dsh-context-kit/core/language'
import { choiceOption, countOption, SESSION_OPTION, textOption } from '@dsh-context-kit/core/options'
import { redactorFor } from '@dsh-context-kit/core/redaction-settings'
import { faultNotices } from '@dsh-context-kit/core/store-faults'
import type { StoreFault } from '@dsh-context-kit/core/store-faults'
import type { Invocation, Subcommand, Surroundings } from '@dsh-context-kit/core/subcommand'
import { callsCard, statsCard } from '../cards/trace.ts'
import { STATUSES } from '../domain/call.ts'
import type { Scope } from '../domain/call.ts'
import { parseCommandLine } from '../domain/command-line.ts'
import type { TraceRequest } from '../domain/command-line.ts'
import { parseSince } from '../domain/filter.ts'
import { labelOf } from '../host/replies.ts'
import { storedTrace } from './stored-trace.ts'

const DEFAULT_LIMIT = 20
const MAX_REPORTED_CALLS = 2000

const messages = defineMessages({
  en: {
    noClear: 'dsh-kit changes no data. To delete recorded calls, type /trace clear in DSH.',
    badSince: 'since takes an age such as 10m, 2h or 7d, or a date with the year first, such as 2026-03-05.',
    noStore: 'There is no trace in {folder}. Tool calls are recorded while call-trace is installed.',
  },
  zh: {
    noClear: 'dsh-kit 不会改动数据。如需删除调用记录，请在 DSH 中输入 /trace clear。',
    badSince: 'since 需要时长（如 10m、2h、7d）或年份在前的日期（如 2026-03-05）。',
    noStore: '{folder} 中没有调用记录。安装 call-trace 之后才会记录工具调用。',
  },
})

/** The words of `/trace`, each of which is also an option. */
function requestOf(invocation: Invocation): TraceRequest {
  const { words, options, audience } = invocation
  const t = translator(messages, audience.language)
  if (words[0]?.toLowerCase() === 'clear') throw new Error(t('noClear'))
  const flags = ['stats', 'workspace', 'all'].filter((name) => options[name])
  // The shell has taken the quotes off a phrase.
  const line = [...words.map((word) => (/^[^"]*\s[^"]*$/.test(word) ? `"${word}"` : word)), ...flags].join(' ')
  const since = textOption(invocation, 'since')
  let request: TraceRequest
  try {
    request = parseCommandLine(line, Date.now())
    if (since) request.filter.since = parseSince(since, Date.now())
  } catch (error) {
    const isTime = error instanceof Refusal && error.code === 'notATime'
    throw new Error(isTime ? t('badSince') : wordingOf(error)[audience.language], { cause: error })
  }
  const { filter, limit } = request
  return {
    ...request,
    limit: countOption(invocation, 'limit') ?? limit,
    filter: {
      ...filter,
      name: textOption(invocation, 'tool') ?? filter.name,
      status: choiceOption(invocation, 'status', STATUSES) ?? filter.status,
      query: textOption(invocation, 'query') ?? filter.query,
    },
  }
}

async function scopeOf(invocation: Invocation, scope: TraceRequest['scope']): Promise<Scope> {
  if (scope === 'all') return {}
  const { id, cwd } = await invocation.session(textOption(invocation, 'session'))
  return scope === 'workspace' && cwd !== undefined ? { cwd } : { sessionId: id }
}

function withNotices(card: Card, faults: StoreFault[], folder: string, { audience: { language } }: Surroundings): Card {
  if (existsSync(folder)) return { ...card, blocks: [...faultNotices(faults, language), ...card.blocks] }
  return { ...card, blocks: [{ type: 'text', text: translator(messages, language)('noStore', { folder }) }] }
}

export const trace: Subcommand = {
  name: 'trace',
  summary: { en: 'List or summarise recorded tool calls', zh: '列出或统计已记录的工具调用' },
  words: '[stats] [workspace|all] [count] [status] [tool:NAME] [since:2h] [text]',
  options: {
    session: SESSION_OPTION,
    workspace: { help: { en: "Every session of that session's folder", zh: '该会话所在目录的所有会话' } },
    all: { help: { en: 'Every session of the home', zh: '主目录中的所有会话' } },
    stats: { help: { en: 'Counts, failures and durations by tool', zh: '按工具统计次数、失败率和耗时' } },
    limit: {
      value: 'count',
      help: {
        en: `How many of the latest calls. Default: ${DEFAULT_LIMIT}`,
        zh: `显示最近多少次调用，默认 ${DEFAULT_LIMIT}`,
      },
    },
    status: { value: 'status', help: { en: STATUSES.join(', '), zh: STATUSES.join('、') } },
    tool: { value: 'name', help: { en: 'Only this tool', zh: '只看这个工具' } },
    since: { value: 'time', help: { en: '10m, 2h, 7d or a date', zh: '10m、2h、7d 或日期' } },
    query: { value: 'text', help: { en: 'Text in the arguments or the result', zh: '参数或结果中的文本' } },
  },

  async run(invocation) {
    const { action, scope: reach, limit, page, filter } = requestOf(invocation)
    const stored = storedTrace(invocation)
    const scope = await scopeOf(invocation, reach)
    const search = { ...scope, ...filter }
    const view = { audience: invocation.audience, scope, labelOf, filter, page }
    if (action === 'stats') {
      const stats = await stored.ask((reader) => reader.stats(search, limit))
      return {
        data: { scope, ...stats },
        card: withNotices(statsCard(stats, view), stats.faults, stored.folder, invocation),
      }
    }
    const list = await stored.ask((reader) => reader.find(search, limit ?? DEFAULT_LIMIT, page))
    return {
      data: { scope, ...list },
      card: withNotices(callsCard(list, view), list.faults, stored.folder, invocation),
    }
  },

  async report(surroundings, { id }) {
    const stored = storedTrace(surroundings)
    const scope = { sessionId: id }
    const { stats, list, faults } = await stored.ask(async (reader) => ({
      stats: await reader.stats(scope),
      list: await reader.find(scope, MAX_REPORTED_CALLS),
    }))
    // With today's patterns too, and before anything is clipped.
    const redactor = redactorFor(stored.config)
    const view = { audience: surroundings.audience, labelOf }
    const tree = callsCard(redactor.value(list), view)
    const summary = list.calls.length > 0 ? statsCard(redactor.value(stats), view).blocks : []
    return withNotices({ ...tree, blocks: [...summary, ...tree.blocks] }, faults, stored.folder, surroundings)
  },
}
