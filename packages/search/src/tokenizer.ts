import { boundaryAt } from '@dsh-context-kit/core/text'
import stem from 'wink-porter2-stemmer'
import { IRREGULAR_FORMS, QUESTION_FRAMES, STOP_WORDS } from './lexicon.ts'
import type { Pacer } from '@dsh-context-kit/core/pacer'

/** Letters of the scripts that are written without spaces, or that join particles to words. */
const UNSPACED = String.raw`[[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}]&&[\p{L}\p{N}\p{M}]]`
const LETTER = String.raw`[[\p{L}\p{N}\p{M}_]--${UNSPACED}]`
const WORD = new RegExp(
  String.raw`[vV]?\d{1,9}(?:\.\d{1,9}){1,5}|[cCfF](?:\+\+|#)|${LETTER}{1,128}(?:['’](?:s|t|d|m|re|ve|ll)\b)?|(${UNSPACED}+)`,
  'gv',
)
const IDENTIFIER_PART = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{N}+/gu

const MAX_REMEMBERED_WORDS = 50_000
const CHUNK_LENGTH = 8192
const SPACE = 0x20

/** Receives a term and the offset of the word that it came from. */
export type TermSink = (term: string, offset: number) => void

/** The term of a lower-case word. */
export function rootOf(word: string): string {
  // The stemmer uses digits as its own markers, so it would corrupt a word that has any.
  return /^[a-z]{3,40}$/.test(word) ? stem(IRREGULAR_FORMS.get(word) ?? word) : (IRREGULAR_FORMS.get(word) ?? word)
}

/** A word in lower case and without accents, then its parts if it is an identifier. */
function formsOf(written: string): string[] {
  if (/n['’]t$/i.test(written)) return []
  const word = written
    .replace(/['’].*/, '')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
  if (word.includes('.')) return [word.replace(/^v/i, '')]
  if (/[+#]$/.test(word)) return [word.toLowerCase()]
  const parts = word.match(IDENTIFIER_PART) ?? []
  // A hash or a key falls into many meaningless pieces.
  const isOpaque = parts.filter((part) => /\d/.test(part)).length > 2
  const forms = [word.replaceAll('_', ''), ...(parts.length > 1 && !isOpaque ? parts : [])]
  return forms
    .map((form) => form.toLowerCase())
    .filter((form, index) => form.length > (index === 0 ? 0 : 1) && !STOP_WORDS.has(form))
}

/** The words that a text's terms are the roots of. CJK is left out. */
export function wordsIn(text: string): string[] {
  return [...text.matchAll(WORD)].flatMap(([word, unspaced]) => (unspaced ? [] : formsOf(word)))
}

function scanUnspaced(run: string, start: number, sink: TermSink): void {
  let previous = ''
  let offset = start
  for (const character of run.normalize('NFKC')) {
    if (previous !== '') sink(previous + character, offset - previous.length)
    if (!STOP_WORDS.has(character)) sink(character, offset)
    previous = character
    offset += character.length
  }
}

/** Turns text into terms: stems, the parts of identifiers, and characters and pairs of them for CJK. */
export class Tokenizer {
  readonly #analysed = new Map<string, string[]>()
  #segmenter: Intl.Segmenter | undefined

  terms(text: string): string[] {
    const terms: string[] = []
    this.#scanChunk(text, 0, (term) => terms.push(term))
    return terms
  }

  /** A query's distinct terms. A lone CJK character counts only where it is a word, as it matches too much. */
  queryTerms(query: string): string[] {
    const terms = new Set<string>()
    for (const [word, unspaced] of query.replace(QUESTION_FRAMES, ' ').matchAll(WORD)) {
      const standsAlone = new Set(unspaced ? this.#wordsOf(word) : [])
      for (const term of this.terms(word)) {
        if (!unspaced || Array.from(term).length > 1 || standsAlone.has(term)) terms.add(term)
      }
    }
    return [...terms]
  }

  /**
   * Feeds `sink` every term of a text of any length without holding up the event loop. Given `clues`, it reads only
   * the words around their matches.
   */
  async scan(text: string, sink: TermSink, pacer: Pacer, clues?: RegExp): Promise<void> {
    for (let start = 0; start < text.length;) {
      const limit = boundaryAt(text, start + CHUNK_LENGTH)
      const end = limit + Math.max(0, text.slice(limit, limit + 256).search(/[\s\p{Po}]/u))
      if (clues) this.#skimChunk(text.slice(start, end), start, sink, clues)
      else this.#scanChunk(text.slice(start, end), start, sink)
      start = end
      if (pacer.due) await pacer.rest()
    }
  }

  #wordsOf(run: string): string[] {
    this.#segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })
    return Array.from(this.#segmenter.segment(run.normalize('NFKC')), ({ segment }) => segment)
  }

  #scanChunk(text: string, base: number, sink: TermSink): void {
    WORD.lastIndex = 0
    for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
      if (match[1] !== undefined) scanUnspaced(match[1], base + match.index, sink)
      else for (const term of this.#analysed.get(match[0]) ?? this.#learn(match[0])) sink(term, base + match.index)
    }
  }

  #skimChunk(text: string, base: number, sink: TermSink, clues: RegExp): void {
    clues.lastIndex = 0
    while (clues.test(text)) {
      let start = clues.lastIndex - 1
      let end = clues.lastIndex
      while (start > 0 && text.charCodeAt(start - 1) > SPACE) start--
      while (end < text.length && text.charCodeAt(end) > SPACE) end++
      this.#scanChunk(text.slice(start, end), base + start, sink)
      clues.lastIndex = end
    }
  }

  #learn(slice: string): string[] {
    if (this.#analysed.size >= MAX_REMEMBERED_WORDS) this.#analysed.clear()
    // A slice would keep its whole document alive for as long as it is remembered.
    const word = Buffer.from(slice).toString()
    const terms = formsOf(word).map(rootOf)
    this.#analysed.set(word, terms)
    return terms
  }
}
