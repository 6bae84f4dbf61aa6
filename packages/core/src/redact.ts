/** Removes secrets from text and JSON before they are stored. Redact first, then clip: half a secret is not recognised. */
import { findAssignments } from './redaction/assignments.ts'
import { findCommandPasswords, findUrlCredentials } from './redaction/credentials.ts'
import { findBase64, findDataUrls } from './redaction/encoded.ts'
import { type Finding, findMarkers, markerOf } from './redaction/findings.ts'
import { findJwts, findPrivateKeys, findTokens } from './redaction/formats.ts'
import { redactJson } from './redaction/json.ts'
import { classifyKey, remembering } from './redaction/keys.ts'
import { patternListSchema } from './redaction/user-patterns.ts'
import { parseOrExplain } from './validation.ts'

export { type Finding, isSecretKind, type RedactionKind } from './redaction/findings.ts'
export { patternListSchema }

export interface RedactorOptions {
  /** Regular expressions for further names whose values are secret. Letter case is ignored. */
  extraKeyPatterns?: readonly string[] | undefined
  /** Regular expressions for further secrets; the whole match is removed. */
  extraPatterns?: readonly string[] | undefined
}

export interface Redactor {
  /** `text` with `[REDACTED:kind]` in place of each secret. Redacting the result again changes nothing. */
  text: (text: string) => string
  /** A redacted copy of a JSON value, object keys included. A numeric password becomes a string. */
  value: <T>(json: T) => T
  /** Where the secrets in `text` are, in order and without overlaps. Markers already there are not reported. */
  find: (text: string) => Finding[]
}

/** Where two rules find the same stretch, the earlier names it. */
const RULES = [findPrivateKeys, findTokens, findJwts, findDataUrls, findUrlCredentials, findCommandPasswords]
/** Removing a secret can expose one that touched it. Text that keeps doing so is removed whole. */
const MAX_PASSES = 6

/** Joins findings that overlap, and drops those that lie within a marker. */
function settle(text: string, found: Finding[]): Finding[] {
  if (found.length === 0) return found
  const markers = findMarkers(text)
  const markerEnds = new Map(markers.map(({ start, end }) => [start, end]))
  const joined: Finding[] = []
  for (const finding of [...markers, ...found].sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1)
    if (last && finding.start < last.end) last.end = Math.max(last.end, finding.end)
    else if (finding.start < finding.end) joined.push(finding)
  }
  return joined.filter(({ start, end }) => markerEnds.get(start) !== end)
}

function replace(text: string, findings: readonly Finding[]): string {
  let result = ''
  let copied = 0
  for (const { kind, start, end } of findings) {
    result += text.slice(copied, start) + markerOf(kind)
    copied = end
  }
  return result + text.slice(copied)
}

/** Throws if one of the user's patterns is not valid. */
export function createRedactor(options: RedactorOptions = {}): Redactor {
  const keyPatterns = parseOrExplain(patternListSchema, options.extraKeyPatterns, 'key patterns').map(
    (source) => new RegExp(source, 'i'),
  )
  const patterns = parseOrExplain(patternListSchema, options.extraPatterns, 'patterns').map(
    (source) => new RegExp(source, 'g'),
  )
  const classify = remembering((name) =>
    keyPatterns.some((pattern) => pattern.test(name)) ? { kind: 'custom', doubtful: false } : classifyKey(name),
  )

  function find(text: string): Finding[] {
    const found: Finding[] = []
    for (const rule of RULES) rule(text, found)
    findAssignments(text, classify, keyPatterns.length > 0, found)
    findBase64(text, found)
    for (const pattern of patterns)
      for (const { 0: match, index } of text.matchAll(pattern))
        found.push({ kind: 'custom', start: index, end: index + match.length })
    return settle(text, found)
  }

  function redactText(text: string): string {
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const findings = find(text)
      if (findings.length === 0) return text
      text = replace(text, findings)
    }
    return markerOf('unchecked')
  }

  return { text: redactText, value: <T>(json: T) => redactJson(json, redactText, classify) as T, find }
}
