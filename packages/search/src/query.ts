/** Turns the phrasings of a query into terms with their postings. */
import type { Pacer } from '@dsh-context-kit/core/pacer'
import type { Indexed } from './collection.ts'
import type { IndexReader, Postings } from './index-reader.ts'
import { isCorrectable, nearSpellings } from './spelling.ts'
import { rootOf, wordsIn } from './tokenizer.ts'
import type { Tokenizer } from './tokenizer.ts'

/** For each phrasing. */
export const MAX_QUERY_TERMS = 128
/** Each takes a few milliseconds. */
const MAX_CORRECTIONS = 12

export interface QueryOptions {
  tokenizer: Tokenizer
  /** No spelling correction. */
  exact?: boolean
  /** A phrasing of too many terms keeps the rarest that some document has, instead of throwing. */
  truncate?: boolean
}

export interface Term extends Postings {
  /** What counts as this term in a text: itself, or its near spellings. */
  forms: readonly string[]
  /** The inverse document frequency. A term that no document has is as rare as one that a single document has. */
  rarity: number
}

/** Its distinct terms. Phrasings share the objects of the terms that they have in common. */
export type Phrasing = readonly Term[]

async function rarest(terms: readonly string[], reader: IndexReader<Indexed>, pacer: Pacer): Promise<string[]> {
  const counted: { term: string; having: number }[] = []
  for (const term of terms) {
    counted.push({ term, having: reader.frequency(term) || reader.size + 1 })
    if (pacer.due) await pacer.rest()
  }
  return counted
    .sort((a, b) => a.having - b.having)
    .slice(0, MAX_QUERY_TERMS)
    .map(({ term }) => term)
}

export async function phrasingsOf(
  queries: readonly string[],
  reader: IndexReader<Indexed>,
  { tokenizer, exact = false, truncate = false }: QueryOptions,
  pacer: Pacer,
): Promise<Phrasing[]> {
  const frequency = (term: string): number => reader.frequency(term)
  const formsByText = new Map<string, string[]>()
  const termsByForms = new Map<string, Term>()
  let corrections = exact || reader.size === 0 ? 0 : MAX_CORRECTIONS

  const phrasings: Phrasing[] = []
  for (const query of new Set(queries)) {
    let texts = tokenizer.queryTerms(query)
    if (texts.length > MAX_QUERY_TERMS) {
      if (!truncate) {
        throw new Error(
          `The query has ${texts.length} different terms; at most ${MAX_QUERY_TERMS} are allowed. Shorten it.`,
        )
      }
      texts = await rarest(texts, reader, pacer)
    }
    let written: Map<string, string> | undefined
    const formsOf = (text: string): string[] => {
      if (corrections === 0 || frequency(text) > 0) return [text]
      written ??= new Map(Array.from(new Set(wordsIn(query).filter(isCorrectable)), (word) => [rootOf(word), word]))
      const word = written.get(text)
      if (word === undefined) return [text]
      corrections--
      const near = nearSpellings(word, frequency)
      return near.length > 0 ? near : [text]
    }
    const terms = new Set<Term>()
    for (const text of texts) {
      const forms = formsByText.get(text) ?? formsOf(text)
      formsByText.set(text, forms)
      const key = forms.join(' ')
      if (!termsByForms.has(key)) {
        const postings = reader.postings(forms)
        const having = Math.max(1, postings.rows.length)
        termsByForms.set(key, { ...postings, forms, rarity: Math.log((reader.size + 1) / (having + 0.5)) })
      }
      terms.add(termsByForms.get(key)!)
      if (pacer.due) await pacer.rest()
    }
    if (terms.size > 0) phrasings.push([...terms])
  }
  return phrasings
}
