import { STOP_WORDS } from './lexicon.ts'
import { rootOf } from './tokenizer.ts'

/** A shorter word is one slip away from too many others. */
const CORRECTABLE = /^[\p{sc=Latin}\p{sc=Cyrillic}]{5,24}$/u
const LATIN = 'abcdefghijklmnopqrstuvwxyz'
/** As the tokenizer leaves it, without accents. */
const CYRILLIC = 'абвгдежзиклмнопрстуфхцчшщъыьэюя'
const MAX_SPELLINGS = 3

export function isCorrectable(word: string): boolean {
  return CORRECTABLE.test(word)
}

/** The word with one letter added, dropped, changed, or swapped with the next. */
function variantsOf(word: string): Set<string> {
  const alphabet = /\p{sc=Cyrillic}/u.test(word) ? CYRILLIC : LATIN
  const variants = new Set<string>()
  for (let at = 0; at <= word.length; at++) {
    const head = word.slice(0, at)
    const tail = word.slice(at + 1)
    variants.add(head + tail).add(head + tail.charAt(0) + word.charAt(at) + tail.slice(1))
    for (const letter of alphabet) variants.add(head + letter + tail).add(head + letter + word.slice(at))
  }
  return variants
}

/** The commonest terms that some document has and that are one slip away from a lower-case word. */
export function nearSpellings(word: string, frequency: (term: string) => number): string[] {
  const terms = new Set([...variantsOf(word)].filter((variant) => !STOP_WORDS.has(variant)).map(rootOf))
  return Array.from(terms, (term) => ({ term, having: frequency(term) }))
    .filter(({ having }) => having > 0)
    .sort((a, b) => b.having - a.having)
    .slice(0, MAX_SPELLINGS)
    .map(({ term }) => term)
}
