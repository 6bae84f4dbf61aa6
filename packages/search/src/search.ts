import type { Edges } from '@dsh-context-kit/core/text'
import { rank } from './bm25.ts'
import type { Indexed } from './bm25.ts'
import { Pacer } from '@dsh-context-kit/core/pacer'
import { bestPassage, snippetOf } from './passage.ts'
import type { Match, Passage } from './passage.ts'
import type { Fields } from './term-vector.ts'
import type { Tokenizer } from './tokenizer.ts'

export const MAX_QUERY_TERMS = 128

/** How many documents beyond the limit get a second look. */
const EXTRA_CANDIDATES = 10
const SNIPPET_LENGTH = 280

export interface SearchOptions<D> {
  tokenizer: Tokenizer
  limit: number
  accept?: (document: D) => boolean
  /** Where a snippet may begin and end. */
  edges?: Edges
  /** A candidate's text, or `undefined` if it has gone. */
  fieldsOf(document: D): Fields | undefined
}

export interface Hit<D> {
  document: D
  score: number
  snippet: string
}

/**
 * Ranks by BM25, then adds to each leading document the scores of its best passage and of its title and tags, so that
 * words which occur together count for more than the same words scattered. That passage is the snippet.
 */
export async function search<D extends Indexed>(
  documents: readonly D[],
  query: string,
  options: SearchOptions<D>,
): Promise<{ hits: Hit<D>[]; total: number }> {
  const { tokenizer, limit, accept } = options
  const pacer = new Pacer()
  const terms = tokenizer.queryTerms(query)
  if (terms.length > MAX_QUERY_TERMS) {
    throw new Error(
      `The query has ${terms.length} different terms; at most ${MAX_QUERY_TERMS} are allowed. Shorten it.`,
    )
  }
  const numbers = new Map(terms.map((term, number) => [term, number]))
  const { scored, total, rarity } = await rank(documents, terms, { limit: limit + EXTRA_CANDIDATES, accept, pacer })

  async function passageOf(text: string): Promise<Passage> {
    const matches: Match[] = []
    let position = 0
    const collect = (word: string, offset: number): void => {
      const term = numbers.get(word)
      if (term !== undefined) matches.push({ term, position, offset })
      position++
    }
    await tokenizer.scan(text, collect, pacer)
    return bestPassage(matches, rarity)
  }

  const candidates: { document: D; score: number; body: string; passage: Passage }[] = []
  for (const { document, score } of scored) {
    const fields = options.fieldsOf(document)
    if (fields === undefined) continue
    const heading = await passageOf(`${fields.title}\n${fields.tags}`)
    const passage = await passageOf(fields.body)
    candidates.push({ document, score: score + heading.score + passage.score, body: fields.body, passage })
  }
  const hits = candidates
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ body, passage, ...hit }) => ({ ...hit, snippet: snippetOf(body, passage, SNIPPET_LENGTH, options.edges) }))
  return { hits, total }
}
