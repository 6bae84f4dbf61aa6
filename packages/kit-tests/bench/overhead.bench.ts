// What the kit adds to stock DSH: host CPU on the 437-step replay, boot time, and tokens in a request.
import { Testbed } from '@dsh-context-kit/testkit'
import { inPairs, percentile, reportTarget, timeMs } from '@dsh-context-kit/testkit/measure'
import { longSession } from '@dsh-context-kit/testkit/replay'
import { probedTestbed, readProbe } from '../src/probed-host.ts'

const SETUPS = {
  stock: [],
  recorders: ['context-taxonomy', 'call-trace', 'knowledge-sync'],
  kit: ['session-policy'],
}
type Setup = keyof typeof SETUPS
const REPLAYS = 3
const BOOTS = 60

interface Replayed {
  cpuMs: number
  firstRequestTokens: number
}

/** Replays the session on a host for each setup. They take turns, turn by turn, so that drift affects all alike. */
async function replay(): Promise<Record<Setup, Replayed>> {
  const { turns, files } = longSession()
  await using beds = new AsyncDisposableStack()
  const hosts = []
  for (const [setup, plugins] of Object.entries(SETUPS)) {
    const bed = beds.use(await probedTestbed({ plugins, files, keepContent: false }))
    const session = await bed.newSession()
    hosts.push({ setup, model: bed.model, session, before: await readProbe(session) })
  }
  for (const { prompt, steps } of turns) {
    for (const { session } of hosts) await session.turn(prompt, steps)
  }
  const results: [string, Replayed][] = []
  for (const { setup, model, session, before } of hosts) {
    if (model.refusals.length > 0) throw new Error(model.refusals.join('\n'))
    const cpuMs = (await readProbe(session)).cpuMs - before.cpuMs
    results.push([setup, { cpuMs, firstRequestTokens: session.requests[0]!.promptTokens }])
  }
  return Object.fromEntries(results) as Record<Setup, Replayed>
}

/** Milliseconds until `dsh web` answers. */
async function bootMs(bed: Testbed): Promise<number> {
  const ms = await timeMs(() => bed.startWeb())
  await bed.web.stop()
  return ms
}

async function bootTimes(): ReturnType<typeof inPairs> {
  await using stock = await Testbed.create({ plugins: SETUPS.stock })
  await using kit = await Testbed.create({ plugins: SETUPS.kit })
  return await inPairs(
    BOOTS,
    () => bootMs(stock),
    () => bootMs(kit),
  )
}

const boots = await bootTimes()
const medianBoot = (figure: (pair: (typeof boots)[number]) => number): number => percentile(boots.map(figure), 0.5)
const bootRatio = medianBoot(({ baseline, candidate }) => candidate / baseline)
const stockMs = medianBoot(({ baseline }) => baseline)
const addedMs = medianBoot(({ baseline, candidate }) => candidate - baseline)
console.log(`boot: stock ${stockMs.toFixed(0)} ms; the kit adds ${addedMs.toFixed(0)} ms`)

const runs: Record<Setup, Replayed>[] = []
while (runs.length < REPLAYS) runs.push(await replay())
const median = (figure: (run: Record<Setup, Replayed>) => number): number => percentile(runs.map(figure), 0.5)
const ratio = (setup: Setup, field: keyof Replayed): number => median((run) => run[setup][field] / run.stock[field])

console.table(
  (['stock', 'recorders', 'kit'] as const).map((setup) => ({
    setup,
    'host CPU s, each run': runs.map((run) => (run[setup].cpuMs / 1000).toFixed(1)).join(' '),
    'CPU vs stock': ratio(setup, 'cpuMs').toFixed(3),
    'first request': runs[0]![setup].firstRequestTokens,
  })),
)
reportTarget('host CPU with the three recorders, against stock', ratio('recorders', 'cpuMs'), { atMost: 1.15 })
reportTarget('boot time with the kit, against stock', bootRatio, { atMost: 1.1 })
reportTarget(
  'tokens that the kit adds to a request',
  median(({ kit, stock }) => kit.firstRequestTokens - stock.firstRequestTokens),
  { atMost: 1799 },
)
