import { errorMessage } from '@dsh-context-kit/core/errors'

/** A query read as a regular expression. */
export type Pattern =
  | { kind: 'none' }
  /** `deliberate` if it has syntax that ordinary text rarely does; otherwise it is tried only when the text is not found. */
  | { kind: 'usable'; regex: RegExp; deliberate: boolean }
  | { kind: 'invalid'; reason: string }
  | { kind: 'nested' }

/** Compiling cannot be interrupted, so its cost is bounded by length. */
const MAX_PATTERN_LENGTH = 1000
const ANY_SYNTAX = /[\\^$.*+?()[\]{}|]/
const DELIBERATE_SYNTAX = /\\[dswbDSWB.([]|\.[*+?]|[\])][*+?{]|\[\^|\[\w-\w|\w\{\d|\(\?|[^\s|]\|[^\s|]|^\^|\$$/
/** An escape, a character class, a quantifier in braces, or one character. */
const TOKEN = /\\.|\[(?:\\.|[^\\\]])*\]|\{\d+(?:,\d*)?\}|[^]/gs
const UNBOUNDED = /^(?:[*+]|\{\d+,\})$/
/** At either end these change what is highlighted but not what is found, and they cost a quadratic scan. */
const OUTER_WILDCARDS = /^(?:\.|\[\\s\\S\])\*\??(?=[^|])|(?<=[^\\|])(?:\.|\[\\s\\S\])\*\??$/g

/** Whether a valid pattern repeats, without bound, a group that holds an unbounded repeat itself: `(a+)+`. */
function hasNestedQuantifier(source: string): boolean {
  const openGroups = [{ repeats: false }]
  let closedRepeating = false
  for (const token of source.match(TOKEN) ?? []) {
    const unbounded = UNBOUNDED.test(token)
    if (unbounded && closedRepeating) return true
    closedRepeating = token === ')' && openGroups.pop()!.repeats
    if (token === '(') openGroups.push({ repeats: false })
    if (unbounded || closedRepeating) openGroups.at(-1)!.repeats = true
  }
  return false
}

export function readPattern(query: string): Pattern {
  if (!ANY_SYNTAX.test(query)) return { kind: 'none' }
  if (query.length > MAX_PATTERN_LENGTH)
    return { kind: 'invalid', reason: `longer than ${MAX_PATTERN_LENGTH} characters` }
  try {
    const asWritten = new RegExp(query, 'im')
    if (hasNestedQuantifier(query)) return { kind: 'nested' }
    const regex = new RegExp(asWritten.source.replace(OUTER_WILDCARDS, ''), 'im')
    return { kind: 'usable', regex, deliberate: DELIBERATE_SYNTAX.test(query) }
  } catch (error) {
    return { kind: 'invalid', reason: errorMessage(error).split(': ').at(-1)! }
  }
}
