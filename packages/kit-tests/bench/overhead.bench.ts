// What the kit adds to stock DSH: host CPU and cost on the 437-step replay, boot time, and tokens in a request.
import { Testbed } from '@dsh-context-kit/testkit'
import { percentile, reportTarget, timeMs } from '@dsh-context-kit/testkit/measure'
import { longSession, runningCost } from '@dsh-context-kit/testkit/replay'
import { probedTestbed, readProbe } from '../src/probed-host.ts'

const SETUPS = {
  stock: [],
  recorders: ['context-taxonomy', 'call-trace', 'knowledge-sync'],
  kit: ['session-policy'],
}
const REPLAYS = 3
const BOOTS = 15

interface Replayed {
  cpuMs: number
  cost: number
  firstRequestTokens: number
}

async function replay(plugins: string[]): Promise<Replayed> {
  const { turns, files } = longSession()
  await using bed = await probedTestbed({ plugins, files, keepContent: false })
  const session = await bed.newSession()
  const before = await readProbe(session)
  for (const { prompt, steps } of turns) await session.turn(prompt, steps)
  const after = await readProbe(session)
  if (bed.model.refusals.length > 0) throw new Error(bed.model.refusals.join('\n'))
  return {
    cpuMs: after.cpuMs - before.cpuMs,
    cost: runningCost(bed.model.requests).at(-1)!,
    firstRequestTokens: session.requests[0]!.promptTokens,
  }
}

/** Median milliseconds until `dsh web` answers. The two take turns, so that drift affects both. */
async function bootTimes(): Promise<{ stock: number; kit: number }> {
  await using stock = await Testbed.create({ plugins: SETUPS.stock })
  await using kit = await Testbed.create({ plugins: SETUPS.kit })
  const times = new Map([stock, kit].map((bed) => [bed, [] as number[]]))
  for (let boot = 0; boot < BOOTS; boot++) {
    for (const [bed, samples] of times) {
      samples.push(await timeMs(() => bed.startWeb()))
      await bed.web.stop()
    }
  }
  return { stock: percentile(times.get(stock)!, 0.5), kit: percentile(times.get(kit)!, 0.5) }
}

const boot = await bootTimes()
console.log(`boot: stock ${boot.stock.toFixed(0)} ms, kit ${boot.kit.toFixed(0)} ms`)

const runs: Record<keyof typeof SETUPS, Replayed[]> = { stock: [], recorders: [], kit: [] }
for (let round = 0; round < REPLAYS; round++) {
  for (const setup of ['stock', 'recorders', 'kit'] as const) runs[setup].push(await replay(SETUPS[setup]))
}
const median = (setup: keyof typeof SETUPS, field: keyof Replayed): number =>
  percentile(
    runs[setup].map((run) => run[field]),
    0.5,
  )
const ratio = (setup: keyof typeof SETUPS, field: keyof Replayed): number =>
  median(setup, field) / median('stock', field)

console.table(
  (['stock', 'recorders', 'kit'] as const).map((setup) => ({
    setup,
    'host CPU s, each run': runs[setup].map(({ cpuMs }) => (cpuMs / 1000).toFixed(1)).join(' '),
    'CPU vs stock': ratio(setup, 'cpuMs').toFixed(3),
    'cost vs stock': ratio(setup, 'cost').toFixed(3),
    'first request': median(setup, 'firstRequestTokens'),
  })),
)
reportTarget('host CPU with the three recorders, against stock', ratio('recorders', 'cpuMs'), { atMost: 1.15 })
reportTarget('boot time with the kit, against stock', boot.kit / boot.stock, { atMost: 1.1 })
reportTarget(
  'tokens that the kit adds to a request',
  median('kit', 'firstRequestTokens') - median('stock', 'firstRequestTokens'),
  { atMost: 1799 },
)
reportTarget('cost with the kit, against stock', ratio('kit', 'cost'), { atMost: 0.6 })
