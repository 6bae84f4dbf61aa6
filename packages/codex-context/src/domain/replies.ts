/** Search results and pages as text. The model and people get the same, but continue in different ways. */
import { fence } from '@dsh-context-kit/core/text'
import type { EntryPage } from './history/read.ts'
import type { Hit, SearchResult } from './search/search.ts'

export interface Audience {
  readOn(seq: number, offset: number): string
  seeMore: string
}

export const MODEL: Audience = {
  readOn: (seq, offset) => `read_history(${JSON.stringify({ seq, ...(offset > 0 && { offset }) })})`,
  seeMore: 'Raise limit or narrow the query for the others.',
}

export const PERSON: Audience = {
  readOn: (seq, offset) => `/history seq=${seq}${offset > 0 ? ` offset=${offset}` : ''}`,
  seeMore: 'Narrow the query for the others.',
}

function label({ seq, kind, tool, turn, step, hidden }: Hit | EntryPage): string {
  return `seq ${seq}: ${tool ? `${tool} ` : ''}${kind}, turn ${turn}, step ${step}, ${hidden ? 'hidden' : 'visible'}`
}

function renderHit(hit: Hit, audience: Audience): string {
  const matched = hit.matchedBy === 'text' ? '' : `, matched by ${hit.matchedBy}`
  const more = hit.whole ? '' : `; excerpt, more with ${audience.readOn(hit.seq, hit.offset)}`
  return `${label(hit)}${matched}${more}\n${fence(hit.excerpt)}`
}

function headline({ scope, total, hits, partial }: SearchResult, audience: Audience): string {
  const where = scope === 'all' ? 'the whole history' : 'hidden history'
  if (total === 0) return `No matches in ${where}. Try fewer words${scope === 'all' ? '' : ', or scope "all"'}.`
  const count = `${partial ? 'At least ' : ''}${total} ${total === 1 ? 'match' : 'matches'} in ${where}`
  return hits.length < total
    ? `${count}; the best ${hits.length} quoted below. ${audience.seeMore}`
    : `${count}, quoted below.`
}

export function renderSearch(result: SearchResult, audience: Audience): string {
  return [headline(result, audience), ...result.notes, ...result.hits.map((hit) => renderHit(hit, audience))].join(
    '\n\n',
  )
}

export function renderPage(page: EntryPage, audience: Audience): string {
  const { seq, offset, text, length, nextOffset, attachments } = page
  return [
    `${label(page)}; quoting characters ${offset} to ${offset + text.length} of ${length}`,
    fence(text),
    ...(attachments ? [`The entry also had ${attachments} attachment(s), which cannot be read back as text.`] : []),
    ...(nextOffset === undefined ? [] : [`Next page: ${audience.readOn(seq, nextOffset)}`]),
  ].join('\n')
}
