/** The answers of `/trace`. */
import { present } from '@dsh-context-kit/core/card'
import type { Action, Block, Card } from '@dsh-context-kit/core/card'
import { formatsFor } from '@dsh-context-kit/core/formats'
import { defineMessages, translator } from '@dsh-context-kit/core/language'
import type { Audience } from '@dsh-context-kit/core/language'
import { commandLineWith } from '../domain/command-line.ts'
import type { TraceRequest } from '../domain/command-line.ts'
import type { CallList, Cleared, Statistics } from '../store/reader.ts'
import { callsSection, filterFacts, statsSection } from './trace.ts'
import type { TraceView } from './trace.ts'

interface Asked extends Pick<TraceView, 'labelOf'> {
  input: string
  request: TraceRequest
}

const messages = defineMessages({
  en: {
    session: 'This session',
    workspace: 'This workspace',
    all: 'Every session',
    page: 'Page {page}',
    zone: 'Times in {zone}',
    nothingYet: 'No tool calls have been recorded here yet.',
    pastTheEnd: 'All are on earlier pages.',
    older: 'Older calls',
    newer: 'Newer calls',
    first: 'Latest calls',
    stats: 'Statistics',
    failed: 'List the failed calls',
    inWorkspace: 'Look in the whole workspace',
    inAll: 'Look in every session',
    cleared: 'Deleted {count} call ({size}). Recording continues.|Deleted {count} calls ({size}). Recording continues.',
  },
  zh: {
    session: '当前会话',
    workspace: '当前工作区',
    all: '所有会话',
    page: '第 {page} 页',
    zone: '时区：{zone}',
    nothingYet: '这里还没有工具调用记录。',
    pastTheEnd: '全部都在前面的页中。',
    older: '更早的调用',
    newer: '较新的调用',
    first: '最近的调用',
    stats: '统计',
    failed: '列出失败的调用',
    inWorkspace: '在整个工作区中查找',
    inAll: '在所有会话中查找',
    cleared: '已删除 {count} 次调用的记录（{size}）。之后的调用仍会记录。',
  },
})

/** How the words were understood. The logged text has no reader, so it names the zone of its times. */
function understood({ scope, filter, page = 1 }: TraceRequest, audience: Audience, hasTimes: boolean): Block {
  const t = translator(messages, audience.language)
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone
  const facts = present(
    ...filterFacts(filter, audience),
    t(scope),
    page > 1 && t('page', { page }),
    (hasTimes || filter.since) && audience.timeZone === undefined && t('zone', { zone }),
  )
  return { type: 'text', text: facts.join(' · ') }
}

function emptyCard(title: string, { input, request }: Asked, audience: Audience): Card {
  const t = translator(messages, audience.language)
  const { scope, filter, page = 1 } = request
  const blocks = [understood(request, audience, false)]
  if (page > 1) {
    return {
      title: t('pastTheEnd'),
      blocks,
      actions: [{ label: t('first'), command: commandLineWith('page=1', input) }],
    }
  }
  const [wider, label] = scope === 'session' ? ['workspace', t('inWorkspace')] : ['all', t('inAll')]
  return {
    title: Object.keys(filter).length > 0 ? title : t('nothingYet'),
    blocks,
    actions: present(scope !== 'all' && { label, command: commandLineWith(wider, input, 'scope') }),
  }
}

export function listAnswer({ list, ...asked }: Asked & { list: CallList }, audience: Audience): Card {
  const t = translator(messages, audience.language)
  const { input, request, labelOf } = asked
  const { filter, page = 1 } = request
  const { title, blocks } = callsSection(list, { audience, labelOf, filter, page, opensPanel: true })
  if (blocks.length === 0) return emptyCard(title, asked, audience)
  return {
    title,
    blocks: [understood(request, audience, true), ...blocks],
    actions: present<Action>(
      list.more && { label: t('older'), command: commandLineWith(`page=${page + 1}`, input) },
      page > 1 && { label: t('newer'), command: commandLineWith(`page=${page - 1}`, input) },
      list.calls.length > 1 && { label: t('stats'), command: commandLineWith('stats', input, 'limit') },
    ),
  }
}

export function statsAnswer({ stats, ...asked }: Asked & { stats: Statistics }, audience: Audience): Card {
  const t = translator(messages, audience.language)
  const { input, labelOf } = asked
  const request = { ...asked.request, page: 1 }
  const { title, blocks } = statsSection(stats, { audience, labelOf })
  if (blocks.length === 0) return emptyCard(title, { ...asked, request }, audience)
  const command = commandLineWith('failed', input, 'action', 'status', 'limit')
  return {
    title,
    blocks: [understood(request, audience, false), ...blocks],
    actions: present(stats.tools.some(({ failed }) => failed > 0) && { label: t('failed'), command }),
  }
}

export function clearedAnswer({ calls, bytes }: Cleared, { language }: Audience): Card {
  const size = formatsFor(language).bytes(bytes)
  return { title: translator(messages, language)('cleared', { count: calls, size }), blocks: [] }
}
