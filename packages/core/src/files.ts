/** Storage that stays private, atomic and safe among several processes. */
import { mkdir, readlink, realpath } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { errorCode } from './errors.ts'

export const PRIVATE_DIRECTORY_MODE = 0o700
export const PRIVATE_FILE_MODE = 0o600

/** Loaded on first use, like the lock library: both patch the process and would slow the host's start. */
async function writeFileAtomic(path: string, data: string | Buffer, mode?: number): Promise<void> {
  const { default: write } = await import('write-file-atomic')
  await write(path, data, { mode })
}

export async function ensurePrivateDirectory(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: PRIVATE_DIRECTORY_MODE })
}

/** Replaces a file in one step; only its owner can read it. */
export async function writePrivateFile(path: string, data: string | Buffer): Promise<void> {
  await ensurePrivateDirectory(dirname(path))
  await writeFileAtomic(path, data, PRIVATE_FILE_MODE)
}

/** Replaces a file that people read and commit in one step, keeping its permissions. */
export async function writeSharedFile(path: string, data: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
  await writeFileAtomic(path, data)
}

/** Resolves to `undefined` where `operation` fails because its file does not exist. */
export async function unlessMissing<T>(operation: Promise<T>): Promise<T | undefined> {
  try {
    return await operation
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined
    throw error
  }
}

/**
 * Runs `work` while no other process holds `path`, whose folder must exist.
 * The lock of a killed process is taken over after five seconds.
 */
export async function withFileLock<T>(path: string, work: () => Promise<T>, waitMs: number = 15_000): Promise<T> {
  const { default: lockfile } = await import('proper-lockfile')
  let lost: Error | undefined
  const acquire = (): Promise<() => Promise<void>> =>
    lockfile.lock(path, { realpath: false, stale: 5000, onCompromised: (error) => (lost = error) })

  // The library's own retries would also wait out errors that never pass, such as a read-only folder.
  const deadline = Date.now() + waitMs
  let release: (() => Promise<void>) | undefined
  while (release === undefined) {
    try {
      release = await acquire()
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED' || Date.now() > deadline) throw error
      await new Promise((wake) => setTimeout(wake, 5 + Math.random() * 30))
    }
  }
  try {
    const result = await work()
    if (lost) throw lost
    return result
  } finally {
    if (!lost) await release()
  }
}

/** The real location of `path`, whose last parts need not exist yet. */
async function realLocation(path: string): Promise<string> {
  const existing = await unlessMissing(realpath(path))
  if (existing !== undefined) return existing
  const folder = await realLocation(dirname(path))
  // Another writer may create the path meanwhile, and `readlink` then fails as it does for a missing one.
  const danglingLink = await readlink(path).catch(() => undefined)
  return danglingLink === undefined ? join(folder, basename(path)) : realLocation(resolve(folder, danglingLink))
}

/** Whether `path` is `root` or below it once symlinks are followed. */
export async function isInside(root: string, path: string): Promise<boolean> {
  const route = relative(await realLocation(resolve(root)), await realLocation(resolve(path)))
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route)
}
