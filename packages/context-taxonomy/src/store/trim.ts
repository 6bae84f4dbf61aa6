/** Dropping a session's oldest calls, with every text that only they used. */
import { rm } from 'node:fs/promises'
import { rewritePrivateFile } from '@dsh-context-kit/core/files'
import { piecesOf } from '../domain/runs.ts'
import { CaptureLog } from './capture-log.ts'

/** Generous sizes of a call's and a piece's compressed record. */
const CALL_BYTES = 500
const PIECE_BYTES = 150

/** How many of the newest calls would fit in a file of about `maxBytes`. */
export function newestThatFit(log: CaptureLog, maxBytes: number): number {
  const { calls, pieces } = log.captures
  const counted = new Uint8Array(pieces.length)
  const blobs = new Set<string>()
  let bytes = 0
  for (let kept = 0; kept < calls.length; kept++) {
    bytes += CALL_BYTES
    for (const [first, length] of calls.at(-1 - kept)!.runs) {
      for (let position = first; position < first + length; position++) {
        if (counted[position]) continue
        counted[position] = 1
        bytes += PIECE_BYTES
        for (const hash of pieces[position]?.blobs ?? []) {
          if (!blobs.has(hash)) bytes += log.storedBytes(hash)
          blobs.add(hash)
        }
      }
    }
    if (bytes > maxBytes) return kept
  }
  return calls.length
}

/** Replaces the file, in one step, by one that holds only its newest `count` calls. Needs the store's lock. */
export async function keepNewest(log: CaptureLog, count: number): Promise<void> {
  if (count === 0) return rm(log.path, { force: true })
  const copyCalls = async (copy: CaptureLog): Promise<void> => {
    const read = log.blobReader()
    for (const call of log.captures.calls.slice(-count)) {
      const pieces = piecesOf(log.captures, call)
      const blobsOf = (index: number): Promise<(string | undefined)[]> =>
        Promise.all(call.summaryOnly ? [] : pieces[index]!.blobs.map(read))
      await copy.append(await copy.prepareCall(call.number, { facts: call, pieces, blobsOf }, call.outcome))
    }
  }
  await rewritePrivateFile(log.path, (_draft, draftPath) => {
    const copy = new CaptureLog(draftPath)
    return log.use('read', () => copy.use('write', () => copyCalls(copy)))
  })
}
