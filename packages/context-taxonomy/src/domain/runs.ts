import type { Call, Captures, Piece } from './capture.ts'

type Runs = Call['runs']

/** A conversation mostly grows at its end, so even a long request is a few runs. */
export function toRuns(positions: readonly number[]): Runs {
  const runs: Runs = []
  for (const position of positions) {
    const last = runs.at(-1)
    if (last && last[0] + last[1] === position) last[1]++
    else runs.push([position, 1])
  }
  return runs
}

/** Whether `later` lists all of `earlier` first. */
export function startsWith(later: Runs, earlier: Runs): boolean {
  return earlier.every(([first, length], index) => {
    const [laterFirst, laterLength = 0] = later[index] ?? []
    return laterFirst === first && (index === earlier.length - 1 ? laterLength >= length : laterLength === length)
  })
}

export function piecesOf({ pieces }: Captures, { runs }: Call): Piece[] {
  return runs.flatMap(([first, length]) => pieces.slice(first, first + length))
}
