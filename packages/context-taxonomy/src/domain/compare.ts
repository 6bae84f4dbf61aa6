/** What differs between two requests. */
import type { Item } from './reconcile.ts'

export type Change =
  | { type: 'added'; before?: undefined; after: Item }
  | { type: 'removed'; before: Item; after?: undefined }
  | { type: 'changed' | 'moved'; before: Item; after: Item }

export interface Comparison {
  /** The divergence, then what changed, was added and was removed, each in request order. */
  changes: Change[]
  /** The first place where the later prompt stops repeating the earlier one. Absent if it only adds to it. */
  divergence?: Change
  /** The later request's items before that place. */
  prefix: Item[]
  /** The later request's tokens that the earlier one held too, wherever they stood. */
  carriedTokens: number
}

/** Options and unknown fields travel beside the prompt, so they have no place in its prefix. */
function isInPrompt({ piece }: Item): boolean {
  return piece.kind !== 'options' && (piece.kind !== 'unknown' || piece.isMessage === true)
}

/** Pairs items that are not yet in `pairs`, in order, where `identity` agrees. */
function pairUp(pairs: Map<Item, Item>, before: Item[], after: Item[], identity: (item: Item) => string): void {
  const taken = new Set(pairs.values())
  const waiting = Map.groupBy(before.filter((item) => !taken.has(item)).reverse(), identity)
  for (const item of after) {
    const partner = pairs.has(item) ? undefined : waiting.get(identity(item))?.pop()
    if (partner) pairs.set(item, partner)
  }
}

export function compare(before: Item[], after: Item[]): Comparison {
  const pairs = new Map<Item, Item>()
  pairUp(pairs, before, after, ({ piece }) => piece.id)
  pairUp(pairs, before, after, ({ piece }) => piece.print)
  pairUp(pairs, before, after, ({ piece }) => piece.key)
  const kept = new Set(pairs.values())

  const changed: Change[] = []
  const added: Change[] = []
  let carriedTokens = 0
  for (const item of after) {
    const partner = pairs.get(item)
    if (!partner) {
      added.push({ type: 'added', after: item })
      continue
    }
    const same = partner.piece.print === item.piece.print
    if (!same) changed.push({ type: 'changed', before: partner, after: item })
    carriedTokens += same ? item.tokens : Math.min(item.tokens, partner.tokens)
  }
  const removed = before.filter((item) => !kept.has(item)).map((item): Change => ({ type: 'removed', before: item }))
  const changes = [...changed, ...added, ...removed]

  const earlier = before.filter(isInPrompt)
  const later = after.filter(isInPrompt)
  const at = earlier.findIndex((item, index) => item.piece.print !== later[index]?.piece.print)
  if (at < 0) return { changes, prefix: later.slice(0, earlier.length), carriedTokens }

  const [was, is] = [earlier[at]!, later[at]]
  // What took the place says more than what left it: a checkpoint, rather than the first message that it hid.
  const divergence = changes.find((change) => is && change.after === is && change.type === 'added') ??
    changes.find((change) => change.before === was) ?? { type: 'moved', before: pairs.get(is!)!, after: is! }
  const others = changes.filter((change) => change !== divergence)
  return { changes: [divergence, ...others], divergence, prefix: later.slice(0, at), carriedTokens }
}
