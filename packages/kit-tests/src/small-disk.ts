/** A disk that can really be filled. */
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmdirSync, statfsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const BALLAST = 'ballast'

export function mountDisk(folder: string, bytes: number = 2 * 1024 * 1024): boolean {
  return spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${bytes},mode=700`, 'tmpfs', folder]).status === 0
}

export function unmount(folder: string): void {
  spawnSync('umount', ['--lazy', folder])
}

/** Mounting needs root, on Linux. */
export function canMount(): boolean {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-kit-'))
  const mounted = mountDisk(folder)
  unmount(folder)
  rmdirSync(folder)
  return mounted
}

export async function fill(folder: string, freeBytes: number): Promise<void> {
  const { bavail, bsize } = statfsSync(folder)
  await writeFile(join(folder, BALLAST), Buffer.alloc(bavail * bsize - freeBytes))
}
