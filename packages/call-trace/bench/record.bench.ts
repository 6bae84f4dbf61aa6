// What recording adds to a call in the real host: 100,000 calls with a 1 KB result, without the plugin and with it,
// beside a bare appendFileSync of the records that it wrote.
import { appendFileSync, globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Testbed } from '@dsh-context-kit/testkit'
import { TextGenerator } from '@dsh-context-kit/testkit/generated-text'
import { percentile, reportTarget } from '@dsh-context-kit/testkit/measure'
import { commonSecrets } from '@dsh-context-kit/testkit/secrets'

const BATCHES = 10
const BATCH_CALLS = 10_000

const load = { insert: [{ id: 'load', name: new URL('../tests/e2e/load.mjs', import.meta.url).href }] }
const text = `${commonSecrets().text}\n${new TextGenerator(1).code(1024)}`.slice(0, 1024)
await using bed = await Testbed.create({ plugins: ['call-trace'] })

/** The time of each call, in batches. */
async function timeCalls(row: object): Promise<number[][]> {
  await bed.patch([load, { id: 'call-trace-recorder', ...row }])
  await bed.startWeb()
  const session = await bed.newSession()
  const batches: number[][] = []
  while (batches.length < BATCHES) {
    const reply = await session.command(`/load ${JSON.stringify({ count: BATCH_CALLS, text })}`)
    batches.push(JSON.parse(reply.text) as number[])
  }
  await bed.web.stop()
  return batches
}

function timeBareAppends(lines: readonly string[]): number[] {
  const path = join(bed.root, 'bare.jsonl')
  return Array.from({ length: lines.length / 2 }, (_, index) => {
    const start = performance.now()
    appendFileSync(path, lines[2 * index]!)
    appendFileSync(path, lines[2 * index + 1]!)
    return performance.now() - start
  })
}

const without = (await timeCalls({ disabled: true })).flat()
const batches = await timeCalls({ config: {} })
const lines = globSync(join(bed.home.path, 'call-trace/*.jsonl')).flatMap((path) =>
  readFileSync(path, 'utf8').split(/(?<=\n)/),
)
if (lines.length !== 2 * BATCHES * BATCH_CALLS) throw new Error(`Only ${lines.length} records were written.`)
const bare = timeBareAppends(lines)

const rows = { 'host alone': without, 'host with call-trace': batches.flat(), 'two bare appends': bare }
console.table(
  Object.entries(rows).map(([what, times]) => ({
    what,
    'p50 ms': percentile(times, 0.5).toFixed(3),
    'p95 ms': percentile(times, 0.95).toFixed(3),
  })),
)
const added = percentile(batches.flat(), 0.95) - percentile(without, 0.95)
console.log(`added at p95 over the bare appends at p95: ${(added / percentile(bare, 0.95)).toFixed(1)}×`)
reportTarget('added to a call at p95, ms', added, { atMost: 0.25 })
// The first batch includes warming up, which would flatter the ratio.
const growth = percentile(batches.at(-1)!, 0.5) / percentile(batches[1]!, 0.5)
reportTarget('median of the last 10,000 calls over that of the second 10,000', growth, { atMost: 1.25 })
