/** The second stage: wink indexes the passages of the shortlist and ranks them against each other. */
import createEngine from 'wink-bm25-text-search'
import type { Passage } from './passage.ts'

/** wink refuses to consolidate fewer. */
const MIN_DOCUMENTS = 3
/** wink's `k`. The query's terms are common in passages chosen for having them; at its default they would count for nothing. */
const RARITY_FLOOR = 5

export interface RankedPassage {
  passage: Passage
  /** From 0 to 1: its score as a share of the best passage's. */
  share: number
}

/** For each query, given as the numbers of its terms, the best passage of each text that has one. */
export function bestPassages(
  texts: readonly (readonly Passage[])[],
  queries: readonly (readonly number[])[],
): (RankedPassage | undefined)[][] {
  const passages = texts.flatMap((own, text) => own.map((passage) => ({ text, passage })))
  const engine = createEngine()
  // Passages span the same length of text, so there is none to correct for.
  engine.defineConfig({ fldWeights: { terms: 1 }, bm25Params: { b: 0, k: RARITY_FLOOR } })
  engine.definePrepTasks([(terms) => (terms === '' ? [] : terms.split(' '))])
  for (let id = 0; id < Math.max(MIN_DOCUMENTS, passages.length); id++) {
    engine.addDoc({ terms: passages[id]?.passage.map(({ term }) => term).join(' ') ?? '' }, id)
  }
  engine.consolidate()
  return queries.map((terms) => {
    const best = texts.map((): RankedPassage | undefined => undefined)
    const ranked = engine.search(terms.join(' '), passages.length)
    for (const [id, score] of ranked) {
      const { text, passage } = passages[Number(id)]!
      best[text] ??= { passage, share: score / ranked[0]![1] }
    }
    return best
  })
}
