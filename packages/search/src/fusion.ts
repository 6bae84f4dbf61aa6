/** What a document's other phrasings add to its best one. Small, so that three in English do not bury one in Chinese. */
const AGREEMENT = 0.25

/**
 * One score for each candidate, from `scores[phrasing][candidate]`. Phrasings score on different scales, so each is
 * measured against its own leader, and counts for less if even that leader covers little of it.
 */
export function fuse(
  scores: readonly (readonly number[])[],
  coverage: (phrasing: number, candidate: number) => number,
): readonly number[] {
  if (scores.length <= 1) return scores[0] ?? []
  const scaled = scores.map((own, phrasing) => {
    const best = own.reduce((most, score) => Math.max(most, score), 0)
    const scale = best > 0 ? Math.sqrt(coverage(phrasing, own.indexOf(best))) / best : 0
    return own.map((score) => score * scale)
  })
  return scaled[0]!.map((_, candidate) => {
    const shares = scaled.map((own) => own[candidate]!)
    const best = Math.max(...shares)
    return best + AGREEMENT * (shares.reduce((sum, share) => sum + share) - best)
  })
}
