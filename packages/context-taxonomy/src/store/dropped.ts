/** The small file beside a session's captures that says which calls are not kept. It outlives the captures. */
import { readFile } from 'node:fs/promises'
import { unlessMissing } from '@dsh-context-kit/core/errors'
import { writePrivateFile } from '@dsh-context-kit/core/files'
import * as z from 'zod'
import { droppedSchema } from '../domain/capture.ts'
import type { Dropped } from '../domain/capture.ts'
import { FORMAT_VERSION, NewerFormatError } from './frames.ts'

const MAX_RANGES = 50

const fileSchema = z.object({ version: z.number(), dropped: z.array(droppedSchema).catch([]) })

function parse(text: string): z.output<typeof fileSchema> | undefined {
  try {
    return fileSchema.parse(JSON.parse(text))
  } catch {
    // A spoilt note must not stop the captures that it is a note on.
    return undefined
  }
}

export async function readDropped(path: string): Promise<Dropped[]> {
  const text = await unlessMissing(readFile(path, 'utf8'))
  const file = text === undefined ? undefined : parse(text)
  if (file && file.version !== FORMAT_VERSION) throw new NewerFormatError(path)
  return file?.dropped ?? []
}

/** Ranges stay sorted and disjoint; a later drop takes over the earlier ones that it covers. */
export async function addDropped(path: string, range: Dropped): Promise<void> {
  const others = (await readDropped(path)).filter(({ from, to }) => to < range.from || from > range.to)
  const dropped: Dropped[] = []
  for (const next of [...others, range].sort((a, b) => a.from - b.from)) {
    const last = dropped.at(-1)
    if (last?.reason === next.reason && last.to + 1 === next.from) last.to = next.to
    else dropped.push({ ...next })
  }
  await writePrivateFile(path, JSON.stringify({ version: FORMAT_VERSION, dropped: dropped.slice(-MAX_RANGES) }))
}
