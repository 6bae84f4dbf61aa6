import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Checkup } from '@dsh-context-kit/core/checkup'
import type { StoreFault } from '@dsh-context-kit/core/store-faults'
import { configSchema, rewindConfigSchema } from '../config.ts'
import { isNewerFormat, MARKDOWN_FORMAT } from '../domain/format-version.ts'
import { SNAPSHOT_FORMAT } from '../store/snapshots/scan-state.ts'

const LEDGER = 'checkpoints.md'
const SNAPSHOT_STATE = /^[\da-f]{24}[\\/]state\.json$/

async function snapshotFaults(path: string): Promise<StoreFault[]> {
  const text = await readFile(path, 'utf8')
  try {
    return (JSON.parse(text) as { format: number }).format > SNAPSHOT_FORMAT ? [{ kind: 'newer', path }] : []
  } catch {
    return [{ kind: 'damaged', path }]
  }
}

async function ledgerFaults(path: string): Promise<StoreFault[]> {
  return isNewerFormat(await readFile(path, 'utf8'), 'checkpoints') ? [{ kind: 'newer', path }] : []
}

async function faultsIn(folder: string, names: string[], check: typeof ledgerFaults): Promise<StoreFault[]> {
  return (await Promise.all(names.map((name) => check(join(folder, name))))).flat()
}

export const checkup: Checkup = {
  plugin: 'session-policy',
  rows: { 'session-policy': configSchema, 'agent-rewind': rewindConfigSchema },
  async stores({ home, cwd }) {
    const snapshots = join(home, 'session-policy', 'snapshots')
    const memory = join(cwd, '.dsh', 'memory')
    return [
      {
        name: { en: 'Snapshots', zh: '快照' },
        path: snapshots,
        format: SNAPSHOT_FORMAT,
        faults: (names) =>
          faultsIn(
            snapshots,
            names.filter((name) => SNAPSHOT_STATE.test(name)),
            snapshotFaults,
          ),
      },
      {
        name: { en: 'Checkpoints', zh: '检查点' },
        path: memory,
        format: MARKDOWN_FORMAT,
        holds: (name) => name === LEDGER,
        faults: (names) => faultsIn(memory, names, ledgerFaults),
      },
    ]
  },
}
