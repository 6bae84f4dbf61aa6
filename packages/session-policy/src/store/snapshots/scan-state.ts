/** A store's `state.json`: what git's index does not hold. */
import * as z from 'zod'
import { NoSnapshots } from './git.ts'

export const SNAPSHOT_FORMAT = 1

const stateSchema = z.lazy(() =>
  z.object({
    format: z.literal(SNAPSHOT_FORMAT),
    workspace: z.string(),
    /** Where ignore rules start to apply: the repository around the workspace, or the workspace. */
    root: z.string(),
    /** Git keeps only the executable bit. A file's mode follows from that and this mask, unless `modes` has it. */
    umask: z.int(),
    modes: byPath<number>(),
    /** Git compares times to the second, so it may miss a `chmod` of these. Each has its mode. */
    recent: byPath<number>(),
    leftOut: byPath<string>(),
  }),
)

/** Not `z.record`, which would copy every path at each scan, and drop a file named `__proto__`. */
function byPath<Value>(): z.ZodType<Record<string, Value>> {
  return z.custom<Record<string, Value>>((value) => typeof value === 'object' && value !== null)
}

export type ScanState = z.output<typeof stateSchema>

/** A damaged state is refused, not rebuilt: that would delete the copies that undo needs. */
export function parseState(text: string, folder: string): ScanState {
  let json: { format?: unknown } | null = null
  try {
    json = JSON.parse(text) as { format?: unknown } | null
    return stateSchema.parse(json)
  } catch {
    throw new NoSnapshots(Number(json?.format) > SNAPSHOT_FORMAT ? 'newerSnapshots' : 'damagedSnapshots', { folder })
  }
}
