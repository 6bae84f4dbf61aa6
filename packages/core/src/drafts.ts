/** A file is written as a draft beside it, then renamed. The drafts of a killed process go at the next start. */
import { randomBytes } from 'node:crypto'
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { unlessMissing } from './errors.ts'
import { ensurePrivateDirectory, PRIVATE_FILE_MODE } from './private.ts'
import { processExists } from './processes.ts'

const NOTE_SUFFIX = '.path'
const DRAFT_OR_NOTE = /^(\.dsh-kit-(\d+)-[\da-f]{12}\.tmp)(\.path)?$/
/** No write takes this long, so the process id has been given to another program. */
const MAX_WRITE_MS = 3_600_000

export function draftBeside(path: string): string {
  return join(dirname(path), `.dsh-kit-${process.pid}-${randomBytes(6).toString('hex')}.tmp`)
}

/** Records in `home` where a draft outside it is, until disposed. A full home must not stop the write itself. */
export async function noteDraft(home: string, draftPath: string): Promise<AsyncDisposable> {
  const note = join(home, basename(draftPath) + NOTE_SUFFIX)
  await ensurePrivateDirectory(home)
    .then(() => writeFile(note, draftPath, { mode: PRIVATE_FILE_MODE }))
    .catch(() => undefined)
  return { [Symbol.asyncDispose]: () => rm(note, { force: true }).catch(() => undefined) }
}

function isAbandoned(pid: number, writtenAt: number): boolean {
  // In a container, each start may get the same process id.
  if (pid === process.pid) return writtenAt < performance.timeOrigin
  return !processExists(pid) || Date.now() - writtenAt > MAX_WRITE_MS
}

/** Removes the drafts that ended processes left in a private folder or noted there, and no other file. */
export async function removeLitter(folder: string): Promise<void> {
  for (const entry of (await unlessMissing(readdir(folder))) ?? []) {
    const [, draftName, pid, isNote] = DRAFT_OR_NOTE.exec(entry) ?? []
    if (draftName === undefined) continue
    const path = join(folder, entry)
    const stats = await unlessMissing(stat(path))
    if (!stats || !isAbandoned(Number(pid), stats.mtimeMs)) continue
    const noted = isNote && (await unlessMissing(readFile(path, 'utf8')))
    if (noted && basename(noted) === draftName) await rm(noted, { force: true })
    await rm(path, { force: true })
  }
}
