/** Finds where in a text some terms can be, since stemming every word would be most of a search's time. */
import { escapeRegex } from '@dsh-context-kit/core/text'
import { IRREGULAR_FORMS } from './lexicon.ts'
import { rootOf } from './tokenizer.ts'

/** The endings that the stemmer may write itself, as in "dying" to "die". The rest of a stem begins its word. */
const REWRITTEN_ENDING = /(?<=.)(?:[il]e|[eily])$/
/** With these, a word's letters are not those of its term. */
const RESPELT = String.raw`[_\x80-\uffff]`

const irregularFormsOf = Map.groupBy(IRREGULAR_FORMS.keys(), rootOf)

/** Matches inside every word that yields one of the terms, and inside some others. */
export function cluesTo(terms: readonly string[]): RegExp {
  const clues = terms
    .filter((term) => /^[!-~]+$/.test(term))
    .flatMap((term) => [term.replace(REWRITTEN_ENDING, ''), ...(irregularFormsOf.get(term) ?? [])])
    .map(escapeRegex)
  return new RegExp([RESPELT, ...clues].join('|'), 'gi')
}
