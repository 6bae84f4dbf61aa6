/** Redaction of parsed JSON, where a name tells what its value is. */
import { asSeen } from '../terminal.ts'
import { markerOf, type RedactionKind } from './findings.ts'
import type { KeyClassifier, SecretKey } from './keys.ts'
import { isSecretLiteral } from './values.ts'

/** Deeper values are replaced whole; `JSON.stringify` itself gives up at a few thousand levels. */
export const MAX_DEPTH = 256
const FLAG = /^--?[\w-]+$/
const HEADER = /^(?:(?:proxy-)?authorization|(?:set-)?cookie|x-[\w-]+)$/i

export interface JsonRules {
  redactText: (text: string) => string
  classify: KeyClassifier
  /** The kind of a text that is one secret and nothing else, whatever has been remembered. */
  kindOf: (text: string) => RedactionKind | undefined
  /** Is told each value that goes for its name. */
  learn: (value: string, kind: RedactionKind) => void
}

export function redactJson(root: unknown, { redactText, classify, kindOf, learn }: JsonRules): unknown {
  function visitString(value: string, key: SecretKey | undefined): string {
    if (!key || /^\[REDACTED:[\w-]+\]$/.test(value)) return redactText(value)
    const seen = asSeen(value)
    const kind = kindOf(seen) ?? key.kind
    const isSecret = isSecretLiteral(key, seen)
    if (isSecret) learn(seen, kind)
    const redacted = redactText(value)
    return isSecret || (redacted !== value && !key.faint) ? markerOf(kind) : redacted
  }

  /** In `["--password", "…"]` and `["Authorization", "…"]` an item is named by the one before it. */
  function visitArray(items: unknown[], key: SecretKey | undefined, depth: number): unknown[] {
    return items.map((item, index) => {
      const before = items[index - 1]
      const named = typeof before === 'string' && (FLAG.test(before) || (items.length === 2 && HEADER.test(before)))
      return visit(item, key ?? (named ? classify(redactText(before)) : undefined), depth)
    })
  }

  /** An object under a secret name is a schema or a group of settings, so only its `value` inherits the name. */
  function visitObject(object: Record<string, unknown>, key: SecretKey | undefined, depth: number): unknown {
    const fields = new Map<string, unknown>()
    let renamed = 0
    for (const [name, value] of Object.entries(object)) {
      let safeName = redactText(name)
      while (fields.has(safeName)) safeName = `${redactText(name)} (${++renamed})`
      fields.set(
        safeName,
        visit(value, classify(safeName) ?? (name === 'value' ? (labelOf(object) ?? key) : undefined), depth),
      )
    }
    return Object.fromEntries(fields)
  }

  /** `{ name: "DB_PASSWORD", value: "…" }` */
  function labelOf(object: Record<string, unknown>): SecretKey | undefined {
    const label = object['name'] ?? object['key']
    return typeof label === 'string' ? classify(redactText(label)) : undefined
  }

  function visit(value: unknown, key: SecretKey | undefined, depth: number): unknown {
    if (typeof value === 'string') return visitString(value, key)
    if (typeof value === 'number')
      return (key?.kind === 'password' || key?.kind === 'custom') && !key.doubtful ? markerOf(key.kind) : value
    if (typeof value !== 'object' || value === null) return value
    if (depth >= MAX_DEPTH) return markerOf('unchecked')
    return Array.isArray(value)
      ? visitArray(value, key, depth + 1)
      : visitObject(value as Record<string, unknown>, key, depth + 1)
  }

  return visit(root, undefined, 0)
}
