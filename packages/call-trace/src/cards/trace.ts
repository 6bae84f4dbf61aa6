/** Recorded calls and their statistics, worded for a person. */
import { present } from '@dsh-context-kit/core/card'
import type { Block, Card, Row, Tone } from '@dsh-context-kit/core/card'
import { formatsFor } from '@dsh-context-kit/core/formats'
import { defineMessages, translator } from '@dsh-context-kit/core/language'
import type { Audience } from '@dsh-context-kit/core/language'
import { withoutControls } from '@dsh-context-kit/core/terminal'
import { bothEnds, clipLine } from '@dsh-context-kit/core/text'
import { messages as panelMessages } from '../client/messages.ts'
import type { CallStatus, Scope, TracedCall } from '../domain/call.ts'
import type { CallStats } from '../domain/stats.ts'
import { treeOf } from '../domain/tree.ts'

export interface TraceView {
  audience: Audience
  /** Named in the title, for a reader who is not in the session. */
  scope?: Scope
  /** A call as a person would name it, which takes knowing the host's tools. */
  labelOf: (call: Pick<TracedCall, 'name' | 'args'>) => string
}

const MAX_REASON_LENGTH = 160

const TONES: Record<CallStatus, Tone> = {
  running: 'info',
  ok: 'success',
  error: 'danger',
  denied: 'warning',
  aborted: 'neutral',
  interrupted: 'warning',
}

const messages = defineMessages({
  en: {
    ...panelMessages.en,
    everySession: 'every session',
    none: 'No recorded call matches.',
    listed: '{count} call|{count} calls, oldest first',
    lastListed: 'The last call; there are older ones|The last {count} calls, oldest first; there are older ones',
    byTool: '{count} call, by tool|{count} calls, by tool',
    lastByTool: 'The last {count} calls, by tool',
    count: 'Calls',
    failed: 'Failed',
    repeated: 'Identical calls that keep failing',
    times: '{count} times',
  },
  zh: {
    ...panelMessages.zh,
    everySession: '所有会话',
    none: '没有符合条件的调用记录。',
    listed: '{count} 次调用，按时间先后',
    lastListed: '最近 {count} 次调用，按时间先后；还有更早的调用',
    byTool: '{count} 次调用，按工具统计',
    lastByTool: '最近 {count} 次调用，按工具统计',
    count: '次数',
    failed: '失败率',
    repeated: '反复失败的相同调用',
    times: '{count} 次',
  },
})

function cardOf(blocks: Block[] | false, { audience, scope }: TraceView): Card {
  const t = translator(messages, audience.language)
  return {
    title: present(t('calls'), scope && (scope.sessionId ?? scope.cwd ?? t('everySession'))).join(' · '),
    blocks: blocks || [{ type: 'text', text: t('none') }],
  }
}

function reasonOf(summary: string): Row['excerpt'] {
  return summary ? { text: bothEnds(clipLine(withoutControls(summary), Infinity), MAX_REASON_LENGTH) } : undefined
}

/** `calls` come oldest first. */
export function callsCard({ calls, more }: { calls: TracedCall[]; more: boolean }, view: TraceView): Card {
  const { language, timeZone } = view.audience
  const t = translator(messages, language)
  const format = formatsFor(language, timeZone)
  // The tree reverses the order, so the oldest comes first at every level.
  const rows = treeOf(calls.toReversed()).map(({ call, rails }): Row => ({
    title: view.labelOf(call),
    badge: { text: t(call.status), tone: TONES[call.status] },
    facts: present(format.time(call.ts), call.durationMs !== null && format.duration(call.durationMs)),
    excerpt: call.status === 'ok' ? undefined : reasonOf(call.summary),
    depth: rails.length,
  }))
  const heading = t(more ? 'lastListed' : 'listed', { count: format.number(calls.length) })
  return cardOf(
    rows.length > 0 && [
      { type: 'heading', text: heading },
      { type: 'list', rows },
    ],
    view,
  )
}

export function statsCard(
  { count, tools, repeatedFailures, more }: CallStats & { more: boolean },
  view: TraceView,
): Card {
  const { language, timeZone } = view.audience
  const t = translator(messages, language)
  const format = formatsFor(language, timeZone)
  const duration = (milliseconds: number | null): string =>
    milliseconds === null ? '–' : format.duration(milliseconds)
  const failures = repeatedFailures.map((call): Row => ({
    title: view.labelOf(call),
    badge: { text: t('times', { count: call.failures }), tone: 'danger' },
    excerpt: reasonOf(call.summary),
  }))
  const blocks = present<Block>(
    { type: 'heading', text: t(more ? 'lastByTool' : 'byTool', { count: format.number(count) }) },
    {
      type: 'table',
      columns: [t('tool'), t('count'), t('failed'), 'p50', 'p95'],
      rows: tools.map((tool) => [
        tool.name,
        format.number(tool.count),
        format.percent(tool.errorRate),
        duration(tool.p50Ms),
        duration(tool.p95Ms),
      ]),
      figuresFrom: 1,
    },
    failures.length && { type: 'heading', text: t('repeated') },
    failures.length && { type: 'list', rows: failures },
  )
  return cardOf(count > 0 && blocks, view)
}
