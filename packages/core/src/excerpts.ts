/**
 * Cutting text that is not redacted, such as what the model reads back. Recorders will see the piece alone, so no cut
 * may split a secret or part it from the name that gives it away.
 */
import { isSecretKind } from './redact.ts'
import type { Redactor } from './redact.ts'
import type { Edges } from './text.ts'

/** How far either side of a cut is searched. It exceeds any private key. */
const REACH = 16 * 1024
/** How much of its line stays with a secret. */
const LEAD = 120

export function secretEdges(redactor: Redactor): Edges {
  return (text, offset) => {
    const edges = { before: offset, after: offset }
    if (offset <= 0 || offset >= text.length) return edges
    const base = Math.max(0, offset - REACH)
    const near = text.slice(base, offset + REACH)
    for (const { kind, start, end } of redactor.find(near).toReversed()) {
      const from = base + Math.max(start - LEAD, near.lastIndexOf('\n', start) + 1)
      if (!isSecretKind(kind) || from >= offset || base + end <= edges.before) continue
      edges.before = Math.min(edges.before, from)
      edges.after = Math.max(edges.after, base + end)
    }
    return edges
  }
}
