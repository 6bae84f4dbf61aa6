// What an automatic checkpoint costs on a full ledger, beside replacing a file of the same size atomically.
import { mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { randomUUID } from 'node:crypto'
import { writeSharedFile } from '@dsh-context-kit/core/files'
import { longestBlockMs, percentile, reportTarget, timeMs } from '@dsh-context-kit/testkit/measure'
import { addToLedger } from '../src/domain/ledger.ts'
import type { Checkpoint } from '../src/domain/ledger.ts'
import { MemoryFile } from '../src/store/memory-file.ts'

const TURNS = 2000
const LIMIT = 200

const workspace = await realpath(await mkdtemp(join(tmpdir(), 'dsh-kit-bench-')))
const home = join(workspace, 'home')
const file = new MemoryFile(workspace, 'checkpoints', home)
const sessionId = `session-${randomUUID()}`
const entry = (label: string, turn: number): Checkpoint => ({
  time: new Date().toISOString(),
  label,
  sessionId,
  at: { turn },
})
const full = Array.from({ length: LIMIT }, (_, turn) => [entry(`label ${turn}`, turn), entry('auto-turn', turn)]).flat()
const { text } = await file.update(() => addToLedger('', full, LIMIT))

const ours: number[] = []
const bare: number[] = []
const blockMs = await longestBlockMs(async () => {
  for (let turn = 0; turn < TURNS; turn++) {
    ours.push(await timeMs(() => file.update((before) => addToLedger(before, [entry('auto-turn', turn)], LIMIT))))
    bare.push(await timeMs(() => writeSharedFile(join(workspace, 'bare.md'), text, home)))
  }
})
await rm(workspace, { recursive: true })

const median = (samples: number[]): number => percentile(samples, 0.5)
const ratio = (from: number, to?: number): number => median(ours.slice(from, to)) / median(bare.slice(from, to))
console.log(
  `Ledger of ${2 * LIMIT} entries, ${Math.round(text.length / 1024)} KB; longest block ${blockMs.toFixed(1)} ms`,
)
console.log(
  `A turn: ${median(ours).toFixed(2)} ms (p95 ${percentile(ours, 0.95).toFixed(2)}); bare write ${median(bare).toFixed(2)} ms; ${ratio(0).toFixed(2)}×`,
)
reportTarget('last 200 turns against the first 200', ratio(-200) / ratio(0, 200), { atMost: 1.5 })
