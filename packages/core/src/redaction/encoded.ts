/** Data URLs and long base64, which can hide anything. */
import type { Finding } from './findings.ts'
import { eachMatch, matchesAt } from './scan.ts'

const DATA_URL = /data:(?:[a-z]{1,20}\/[\w.+-]{1,80}(?:;[\w=-]{1,40}){0,4}|;base64),[^\s"'`<>()\\]{8,}/g

export function findDataUrls(text: string, found: Finding[]): void {
  eachMatch(DATA_URL, text, ({ 0: url, index }) => {
    found.push({ kind: 'data-url', start: index, end: index + url.length })
  })
}

/** Above the 88 characters of a SHA-512 in a lockfile. */
const MIN_LENGTH = 200
/** Encoders wrap at 60, 64 or 76. */
const MIN_LINE = 60
const RUN = /[\w+/-]*={0,2}/y
const NEXT_LINE = /(?:\r?\n|(?:\\r)?\\n)[A-Za-z\d+/]+={0,2}(?=$|[\r\n"\\])/y
const SAMPLE = 1024

function isBase64Character(code: number): boolean {
  const letter = code | 0x20
  return (letter >= 97 && letter <= 122) || (code >= 47 && code <= 57) || code === 43 || code === 45 || code === 95
}

/** Paths, hex and rules of dashes use the same characters, but not with both cases so evenly. */
function hasMixedCase(run: string): boolean {
  let upper = 0
  let lower = 0
  const step = Math.ceil(run.length / SAMPLE)
  for (let index = 0; index < run.length; index += step) {
    const code = run.charCodeAt(index)
    if (code >= 65 && code <= 90) upper++
    else if (code >= 97 && code <= 122) lower++
  }
  return lower > 0 && upper * step >= run.length / 4
}

export function findBase64(text: string, found: Finding[]): void {
  // A long run must cover one of these probes, so most characters are never read.
  for (let probe = MIN_LINE - 1; probe < text.length; probe += MIN_LINE) {
    if (!isBase64Character(text.charCodeAt(probe))) continue
    let start = probe
    while (start > 0 && isBase64Character(text.charCodeAt(start - 1))) start--
    if (text[start - 1] === '\\') start++
    matchesAt(RUN, text, probe)
    let end = RUN.lastIndex
    for (let line = start; end - line >= MIN_LINE && matchesAt(NEXT_LINE, text, end); end = NEXT_LINE.lastIndex)
      line = end
    if (end - start >= MIN_LENGTH && hasMixedCase(text.slice(start, end))) found.push({ kind: 'base64', start, end })
    probe = end
  }
}
