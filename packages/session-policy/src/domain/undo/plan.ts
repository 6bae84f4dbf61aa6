/** Which files a restore may touch. */
import { changesOf, NOT_HELD } from './journal.ts'
import type { Change, FileState, Span } from './journal.ts'

export interface Net {
  /** Each path's state before the first change and after the last, for those that differ. */
  changes: Change[]
  /** Paths that something else changed between two of the changes. */
  shared: Set<string>
}

export function netChanges(spans: readonly Pick<Span, 'scans'>[]): Net {
  const net = new Map<string, Change>()
  const shared = new Set<string>()
  for (const [path, from, to] of changesOf({ scans: [...new Set(spans.flatMap(({ scans }) => scans))] })) {
    const earlier = net.get(path)
    // A scan that was killed is repeated by the next, with the same result.
    if (earlier && earlier[2] !== from && earlier[2] !== to) shared.add(path)
    net.set(path, [path, earlier ? earlier[1] : from, to])
  }
  return { changes: [...net.values()].filter(([, from, to]) => from !== to).sort(byPath), shared }
}

function byPath([a]: Change, [b]: Change): number {
  return a < b ? -1 : 1
}

export function reversed(changes: readonly Change[]): Change[] {
  return changes.map(([path, from, to]) => [path, to, from])
}

export interface Plan {
  /** From the state that each file is in now. */
  changes: Change[]
  /** Those of `changes` that replace someone else's work. */
  forced: Change[]
  /** Wanted, but someone else has changed the file. */
  left: Change[]
  /** Paths that cannot be saved first, such as a folder or a file of a nested repository. */
  blocked: string[]
}

export interface Wish {
  changes: readonly Change[]
  /** Paths that are someone else's, whatever state they are in. */
  shared?: ReadonlySet<string>
  force: boolean
}

export function planChanges({ changes, shared, force }: Wish, present: ReadonlyMap<string, FileState>): Plan {
  const plan: Plan = { changes: [], forced: [], left: [], blocked: [] }
  for (const wanted of changes) {
    const [path, expected, target] = wanted
    const state = present.get(path) ?? null
    if (state === target) continue
    const isOurs = state === expected && !shared?.has(path)
    if (state === NOT_HELD || target === NOT_HELD) plan.blocked.push(path)
    else if (isOurs || force) plan.changes.push([path, state, target])
    else plan.left.push(wanted)
    if (!isOurs && force && plan.changes.at(-1)?.[0] === path) plan.forced.push([path, state, target])
  }
  return plan
}
