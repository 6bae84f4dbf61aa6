import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { removeSilentHeartbeats } from './liveness.ts'
import { paced } from './pacing.ts'
import { listFolder, segmentsIn, statOf } from './segments.ts'

export interface Limits {
  maxFileBytes: number
  maxTotalBytes: number
  retentionDays: number
}

/** Pruning leaves this share of the quota free, for what processes write before they next prune. */
const HEADROOM = 0.1
const WRITERS_WITHIN_HEADROOM = 10
/** Every query lists the folder. */
const MAX_SEGMENTS = 10_000
const BLOCK_BYTES = 4096

export function bytesBetweenPrunes({ maxTotalBytes }: Limits): number {
  return (maxTotalBytes * HEADROOM) / WRITERS_WITHIN_HEADROOM
}

/** A small quota gets small segments, so that deleting one does not take most of the history. */
export function segmentBytes({ maxFileBytes, maxTotalBytes }: Limits): number {
  return Math.min(maxFileBytes, maxTotalBytes / 8)
}

export function expiredBefore({ retentionDays }: Limits): number {
  return Date.now() - retentionDays * 86_400_000
}

/** Deletes the least recently written segments beyond the limits. Several processes may do so at once. */
export async function prune(folder: string, limits: Limits): Promise<void> {
  const names = listFolder(folder)
  const segments: { name: string; size: number; mtimeMs: number }[] = []
  await paced(segmentsIn(names, {}), (name) => {
    const stats = statOf(folder, name)
    if (stats) segments.push({ name, size: Math.ceil(stats.size / BLOCK_BYTES) * BLOCK_BYTES, mtimeMs: stats.mtimeMs })
  })
  const oldest = expiredBefore(limits)
  let room = limits.maxTotalBytes * (1 - HEADROOM)
  const surplus = segments
    .sort((a, b) => b.mtimeMs - a.mtimeMs)
    .filter(({ size, mtimeMs }, rank) => (room -= size) < 0 || mtimeMs < oldest || rank >= MAX_SEGMENTS)
  await paced(surplus.reverse(), ({ name }) => rmSync(join(folder, name), { force: true }))
  removeSilentHeartbeats(folder, names)
}
