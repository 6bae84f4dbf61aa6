/** Search results and documents, worded for a person. */
import { present } from '@dsh-context-kit/core/card'
import type { Block, Card, Row } from '@dsh-context-kit/core/card'
import { formatsFor } from '@dsh-context-kit/core/formats'
import { defineMessages, translator } from '@dsh-context-kit/core/language'
import type { Audience } from '@dsh-context-kit/core/language'
import { faultNotices } from '@dsh-context-kit/core/store-faults'
import { messages as pageMessages } from '../client/messages.ts'
import type { Summary } from '../domain/document.ts'
import type { ReadResult, SearchResult } from '../domain/replies.ts'

const TONES = { raw: 'neutral', note: 'info', distilled: 'success' } as const
const MAX_NAMED_FILES = 3

const messages = defineMessages({
  en: {
    ...pageMessages.en,
    cardTitle: 'Knowledge',
    matching: '{shown} of {count} matching document|{shown} of {count} matching documents',
    newestOf: 'The only document|The newest {shown} of {count} documents',
    noneSaved: 'No document has been saved for this project yet.',
    noneMatch: 'No document matches ({count} searched). Search is by keyword: try other words, or fewer filters.',
    staleFiles: 'May be out of date: {files} changed',
  },
  zh: {
    ...pageMessages.zh,
    cardTitle: '知识库',
    matching: '{count} 篇匹配的文档，显示 {shown} 篇',
    newestOf: '共 {count} 篇文档，显示最新的 {shown} 篇',
    noneSaved: '当前项目还没有保存任何文档。',
    noneMatch: '没有匹配的文档（已搜索 {count} 篇）。搜索按关键词进行：请换个词，或减少筛选条件。',
    staleFiles: '可能已过时：{files} 有变动',
  },
})

function factsOf(summary: Omit<Summary, 'snippet'>, { language, timeZone }: Audience): string[] {
  const t = translator(messages, language)
  const { id, created, tags, changedFiles, supersededBy, isAbandoned, otherProject, laterHit } = summary
  const files = changedFiles.slice(0, MAX_NAMED_FILES).map(({ path }) => path)
  return present(
    id,
    // A day that was written without a time is that day in every zone.
    formatsFor(language, created.endsWith('T00:00:00.000Z') ? 'UTC' : timeZone).date(created),
    tags.map((tag) => `#${tag}`).join(' '),
    otherProject && t('fromProject', { project: otherProject }),
    isAbandoned && t('abandoned'),
    supersededBy && `${t(supersededBy.type === 'distilled' ? 'summarised' : 'superseded')} → ${supersededBy.id}`,
    laterHit && !supersededBy && `${t('hasLater')} → ${laterHit}`,
    files.length && t('staleFiles', { files: files.join(', ') + (changedFiles.length > files.length ? ', …' : '') }),
  )
}

/** Where the query's words are as they were typed. A hit may also be through another form of a word. */
function marksOf(text: string, query: string): [number, number][] {
  const words = query.match(/[\p{L}\p{N}_]{2,}/gu)?.sort((a, b) => b.length - a.length)
  if (!words) return []
  const pattern = new RegExp(words.map((word) => (/^\w/.test(word) ? `\\b${word}` : word)).join('|'), 'giu')
  return [...text.matchAll(pattern)].map(({ 0: match, index }) => [index, index + match.length])
}

export function searchCard(
  { hits, total, documents, problems }: SearchResult,
  query: string,
  audience: Audience,
): Card {
  const t = translator(messages, audience.language)
  const rows = hits.map((hit): Row => ({
    title: hit.title,
    badge: { text: t(hit.type), tone: TONES[hit.type] },
    facts: factsOf(hit, audience),
    excerpt: { text: hit.snippet, marks: marksOf(hit.snippet, query) },
  }))
  const counts = { shown: hits.length, count: Math.max(total, hits.length) }
  const leftOut = problems.map(({ path, message }) => ({ kind: 'skipped' as const, path, detail: message }))
  const found: Block[] =
    rows.length === 0
      ? [{ type: 'text', text: t(documents === 0 ? 'noneSaved' : 'noneMatch', { count: documents }) }]
      : [
          { type: 'heading', text: t(query ? 'matching' : 'newestOf', counts) },
          { type: 'list', rows },
        ]
  return {
    title: present(t('cardTitle'), query).join(' · '),
    blocks: [...found, ...faultNotices(leftOut, audience.language)],
  }
}

export function documentCard(document: ReadResult, audience: Audience): Card {
  const { title, type, path, otherFields, text } = document
  const facts = [translator(messages, audience.language)(type), ...factsOf(document, audience)]
  return {
    title,
    blocks: present<Block>(
      { type: 'text', text: `${facts.join(' · ')}\n${path}` },
      otherFields && { type: 'quote', text: otherFields },
      { type: 'quote', text },
    ),
  }
}
