/** Fitting arguments and results into a record. Redaction always comes first: half a secret is not recognised. */
import { secretEdges } from '@dsh-context-kit/core/excerpts'
import type { Redactor } from '@dsh-context-kit/core/redact'
import { withoutControls } from '@dsh-context-kit/core/terminal'
import { bothEnds, clip } from '@dsh-context-kit/core/text'

/** How much of a huge result is redacted; its middle is never stored. */
const MAX_REDACTED_LENGTH = 96 * 1024

export function summarize(text: string, maxLength: number, redactor: Redactor): string {
  const ends = bothEnds(withoutControls(text), MAX_REDACTED_LENGTH, { edges: secretEdges(redactor) })
  return bothEnds(redactor.text(ends), maxLength)
}

const MIN_STRING_LENGTH = 40

/** `args` in at most about `maxLength` characters of JSON. It keeps its shape unless it has too many parts. */
export function fitArgs(args: unknown, maxLength: number): unknown {
  const whole = JSON.stringify(args)
  if (whole.length <= maxLength && !whole.includes('\\ud')) return args
  let json = whole
  for (let limit = maxLength - 50; limit >= MIN_STRING_LENGTH; limit = Math.floor(limit * 0.6)) {
    const fitted: unknown = JSON.parse(json, (_key, value: unknown) =>
      typeof value === 'string' ? bothEnds(value, limit) : value,
    )
    json = JSON.stringify(fitted)
    if (json.length <= maxLength) return fitted
    if (json.length > 200 * maxLength) break
  }
  return clip(json, maxLength)
}
