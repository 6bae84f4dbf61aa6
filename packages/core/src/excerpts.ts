/**
 * Cutting text that is not redacted, such as what the model reads back. Recorders will see the piece alone, so no cut
 * may split a secret or part it from the name that gives it away.
 */
import { isSecretKind } from './redact.ts'
import type { Redactor } from './redact.ts'
import type { Edges } from './text.ts'

/** How far either side of a cut is searched. It exceeds any private key. */
const REACH = 16 * 1024
/** How much text stays with a secret: before it, from the line above at most, and after it, to its line's end at most. */
const LEAD = 120
const TRAIL = 40

export function secretEdges(redactor: Redactor): Edges {
  return (text, offset) => {
    const base = Math.max(0, offset - REACH)
    const near = offset > 0 && offset < text.length ? text.slice(base, offset + REACH) : ''
    const secrets = redactor.find(near).filter(({ kind }) => isSecretKind(kind))
    // No two stretches overlap, so a file full of secrets can still be cut between them.
    let to = 0
    for (const [index, { start, end }] of secrets.entries()) {
      const lineAbove = near.lastIndexOf('\n', near.lastIndexOf('\n', start) - 1) + 1
      const from = Math.max(to, start - LEAD, lineAbove)
      const trail = /^.*/.exec(near.slice(end, end + TRAIL))![0]
      to = end + (end + trail.length < (secrets[index + 1]?.start ?? Infinity) ? trail.length : 1)
      if (base + from < offset && offset < base + to) return { before: base + from, after: base + to }
    }
    return { before: offset, after: offset }
  }
}
