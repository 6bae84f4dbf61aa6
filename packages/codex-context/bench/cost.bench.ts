// What the 437-step session costs beside stock DSH, at two window sizes.
import { Testbed } from '@dsh-context-kit/testkit'
import { reportTarget } from '@dsh-context-kit/testkit/measure'
import { longSession, runningCost } from '@dsh-context-kit/testkit/replay'

interface Run {
  costs: number[]
  cacheHitShare: number
  peakTokens: number
  cuts: number
  summaries: number
  refusals: number
}

async function replay(plugins: string[], contextWindow: number): Promise<Run> {
  const { turns, files } = longSession()
  await using bed = await Testbed.create({ plugins, contextWindow, files, keepContent: false })
  const session = await bed.newSession()
  for (const { prompt, steps } of turns) await session.turn(prompt, steps)

  const sum = (field: 'cachedTokens' | 'promptTokens'): number =>
    session.requests.reduce((total, request) => total + request[field], 0)
  return {
    costs: runningCost(bed.model.requests),
    cacheHitShare: sum('cachedTokens') / sum('promptTokens'),
    peakTokens: Math.max(...session.requests.map((request) => request.promptTokens)),
    cuts: (await session.events()).filter(({ type }) => type === 'compaction/summary').length,
    summaries: bed.model.requests.filter(({ kind }) => kind === 'summary').length,
    refusals: bed.model.refusals.length,
  }
}

const stock = await replay([], 1_000_000)
const ours = await replay(['codex-context'], 1_000_000)
const runs = {
  'stock, 1M': stock,
  'codex-context, 1M': ours,
  'stock, 64K': await replay([], 64_000),
  'codex-context, 64K': await replay(['codex-context'], 64_000),
}

const ratios = ({ costs }: Run): number[] => costs.map((cost, step) => cost / stock.costs[step]!)
console.table(
  Object.entries(runs).map(([engine, run]) => {
    const worst = Math.max(...ratios(run))
    return {
      engine,
      steps: run.costs.length,
      'cost vs stock at 1M': ratios(run).at(-1)!.toFixed(3),
      'worst so far': `${worst.toFixed(3)} at step ${ratios(run).indexOf(worst) + 1}`,
      'dearer until step': ratios(run).findLastIndex((ratio) => ratio > 1) + 1,
      'cache hits': `${(100 * run.cacheHitShare).toFixed(1)}%`,
      'peak tokens': run.peakTokens,
      cuts: run.cuts,
      'summary calls': run.summaries,
      refused: run.refusals,
    }
  }),
)
reportTarget('cost against stock at 1M', ratios(ours).at(-1)!, { atMost: 0.55 })
reportTarget('summary calls', ours.summaries + runs['codex-context, 64K'].summaries, { atMost: 0 })
reportTarget('refused requests', ours.refusals + runs['codex-context, 64K'].refusals, { atMost: 0 })
