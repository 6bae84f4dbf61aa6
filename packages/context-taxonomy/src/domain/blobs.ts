/** A piece's JSON is stored as a shell and its long strings, so that a text that recurs is stored once. */

const LONG_TEXT = 512
const HOLE = '\0'

/** The shell first, then the strings that were taken out of it. */
export function toBlobs(value: unknown): string[] {
  const texts: string[] = []
  const shell = JSON.stringify(value, (_key, inner: unknown) => {
    if (typeof inner !== 'string' || (inner.length < LONG_TEXT && inner !== HOLE)) return inner
    texts.push(inner.toWellFormed())
    return HOLE
  })
  return [shell, ...texts]
}

export function fromBlobs([shell, ...texts]: readonly string[]): unknown {
  let next = 0
  return JSON.parse(shell!, (_key, inner: unknown) => (inner === HOLE ? texts[next++] : inner))
}

/** Keys whose values come from the host's vocabulary, not from the conversation. */
const STRUCTURAL_KEYS = new Set(['type', 'role', 'kind', 'form', 'plugin', 'name', 'provider', 'model'])

/** `value` with every other string replaced by its length. */
export function outline(value: unknown): unknown {
  const json = JSON.stringify(value, (key, inner: unknown) =>
    typeof inner !== 'string' || STRUCTURAL_KEYS.has(key) ? inner : `[omitted: ${inner.length} characters]`,
  )
  return JSON.parse(json)
}
