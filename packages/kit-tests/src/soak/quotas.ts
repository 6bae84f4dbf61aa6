/** The soak's last stage: the smallest quotas, and more output than they hold. */
import { join } from 'node:path'
import { bash, together } from '@dsh-context-kit/testkit'
import type { PatchEntry, Testbed, WebSession } from '@dsh-context-kit/testkit'
import { seededRandom } from '@dsh-context-kit/testkit/measure'
import { folderBytes } from './audit.ts'

const QUOTA_BYTES = 1024 * 1024
const STORES = ['context-taxonomy', 'call-trace']
const STEPS = 30
const CALLS_PER_STEP = 6

export const smallestQuotas: PatchEntry[] = [
  // One step of this stage is larger than the default budget, which would rightly print a warning.
  { id: 'codex-context', config: { targetActiveTokens: 200_000 } },
  { id: 'context-taxonomy', config: { maxStoredBytes: QUOTA_BYTES } },
  { id: 'call-trace-recorder', config: { maxTotalBytes: QUOTA_BYTES, maxSummaryLength: 16_000 } },
]

/** Has `session` read about 3 MB of random numbers, which compress to over 1 MB, and watches the stores meanwhile. */
export async function exceededQuotas(bed: Testbed, session: WebSession): Promise<string[]> {
  const random = seededRandom(1)
  const numbers = (): string => Array.from({ length: 900 }, () => String(random()).slice(2)).join('\n')
  const files = Array.from({ length: STEPS * CALLS_PER_STEP }, (_, index) => `numbers/${index}`)
  await bed.writeFiles(Object.fromEntries(files.map((file) => [file, numbers()])))

  // The first write under the new quotas clears what the earlier ones allowed. `/context` waits for it.
  await session.turn('Start.', [bash('sleep 2'), 'Started.'])
  const { kind, text } = await session.command('/context')
  if (kind === 'error') return [text]
  const peaks = new Map(STORES.map((store) => [store, 0]))
  const steps = Array.from({ length: STEPS }, () => () => {
    for (const [store, peak] of peaks) peaks.set(store, Math.max(peak, folderBytes(join(bed.home.path, store))))
    return together(...files.splice(0, CALLS_PER_STEP).map((file) => bash(`cat ${file}`)))
  })
  await session.turn('Read the numbers.', [...steps, 'Read.'])
  return [...peaks]
    .filter(([, peak]) => peak > QUOTA_BYTES || peak < QUOTA_BYTES / 4)
    .map(([store, peak]) => `${store} peaked at ${peak} bytes under a quota of ${QUOTA_BYTES}`)
}
