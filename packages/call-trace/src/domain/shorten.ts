/** Fitting arguments and results into a record. Redaction always comes first: half a secret is not recognised. */
import type { Redactor } from '@dsh-context-kit/core/redact'
import { clip, sliceText } from '@dsh-context-kit/core/text'

/** The start and the end of `text`, where errors and exit codes are, in at most `maxLength` code units. */
export function bothEnds(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text.toWellFormed()
  const gap = ' […] '
  const half = Math.floor((maxLength - gap.length - 1) / 2)
  return sliceText(text, 0, half) + gap + sliceText(text, text.length - half)
}

/** How much of each end of a huge result is redacted; the middle is never stored. */
const WINDOW = 48 * 1024
/** A window may cut through a secret, so this much beside the cut is dropped. It exceeds any private key. */
const MARGIN = 16 * 1024

export function summarize(text: string, maxLength: number, redactor: Redactor): string {
  if (text.length <= 2 * WINDOW) return bothEnds(redactor.text(text), maxLength)
  const head = redactor.text(text.slice(0, WINDOW))
  const tail = redactor.text(text.slice(-WINDOW))
  return bothEnds(`${sliceText(head, 0, head.length - MARGIN)} […] ${sliceText(tail, MARGIN)}`, maxLength)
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
