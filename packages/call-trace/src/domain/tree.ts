/** The most calls that the panel lists at once. */
export const MAX_ROWS = 2000
/** The panel asks again at every change, so it searches only this many of the latest calls. */
export const MAX_SEARCHED = 10_000

interface Linked {
  id: string
  parentId?: string
}

export interface TreeRow<Call> {
  call: Call
  /** One entry for each level above the call, outermost first: whether that level's line goes on below this row. */
  rails: boolean[]
  hasChildren: boolean
}

/**
 * Lays out `calls`, given oldest first: each call above its children, and the latest first at every level.
 * A call whose parent is absent counts as outermost.
 */
export function treeOf<Call extends Linked>(calls: readonly Call[]): TreeRow<Call>[] {
  const ids = new Set(calls.map(({ id }) => id))
  const children = Map.groupBy(calls.toReversed(), ({ parentId }) =>
    parentId !== undefined && ids.has(parentId) ? parentId : undefined,
  )
  const rowsOf = (call: Call, rails: boolean[]): TreeRow<Call>[] => {
    const below = children.get(call.id) ?? []
    return [
      { call, rails, hasChildren: below.length > 0 },
      ...below.flatMap((child, index) => rowsOf(child, [...rails, index < below.length - 1])),
    ]
  }
  return (children.get(undefined) ?? []).flatMap((call) => rowsOf(call, []))
}
