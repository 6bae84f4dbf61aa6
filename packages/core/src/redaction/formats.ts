/** Secrets that are recognised by their own shape. */
import type { Finding, RedactionKind } from './findings.ts'
import { eachMatch, matchesAt, WORD_START } from './scan.ts'

/** A prefix and what follows it. The first row that matches names the kind. */
const FORMATS: readonly (readonly [RedactionKind, string, string])[] = [
  ['anthropic-key', 'sk-', String.raw`ant-[\w-]{20,}`],
  ['deepseek-key', 'sk-', String.raw`[a-f\d]{32}(?![\w-])`],
  ['openai-key', 'sk-', String.raw`(?:proj|svcacct|admin)-[\w-]{20,}`],
  ['api-key', 'sk-', String.raw`(?:[a-z\d]{1,10}-){0,3}[A-Za-z\d_]{20}[\w-]*`],
  ['stripe-key', '[sr]k_', String.raw`(?:live|test)_[A-Za-z\d]{16,}`],
  ['stripe-key', 'whsec_', String.raw`[A-Za-z\d]{24,}`],
  ['github-token', 'gh[pousr]_', String.raw`[A-Za-z\d]{30,}`],
  ['github-token', 'github_pat_', String.raw`\w{30,}`],
  ['gitlab-token', 'gl(?:pat|rt|dt)-', String.raw`[\w-]{20,}`],
  ['slack-token', 'x(?:ox[abeprs]|app)-', String.raw`\d[A-Za-z\d-]{10,}`],
  ['npm-token', 'npm_', String.raw`[A-Za-z\d]{36,}`],
  ['aws-key', 'A[KS]IA', String.raw`[A-Z\d]{16}(?![A-Za-z\d])`],
  ['google-key', 'AIz', String.raw`a[\w-]{35,}`],
  ['google-key', String.raw`(?:ya29\.|GOCSPX-)`, String.raw`[\w-]{20}[\w.-]*`],
  ['api-key', 'LTAI', String.raw`[A-Za-z\d]{12,}`],
  ['api-key', '(?:AKID|gsk_|xai-)', String.raw`[A-Za-z\d]{32,}`],
  ['api-key', String.raw`SG\.`, String.raw`[\w-]{22}\.[\w-]{43,}`],
  ['token', '(?:hf_|dop_v1_|shpat_)', String.raw`[A-Za-z\d]{30,}`],
  ['token', String.raw`(?:dckr_pat_|hvs\.)`, String.raw`[\w-]{24,}`],
  ['token', 'pypi-', String.raw`Ag[\w-]{24,}`],
  ['private-key', 'AGE-SECRET-KEY-', String.raw`[A-Z\d]{50,}`],
]

const PREFIXES = [...new Set(FORMATS.map(([, prefix]) => prefix))].join('|')
const ANY_FORMAT = FORMATS.map(([, prefix, body]) => `(${prefix}${body})`).join('|')
/** Every prefix ends in one of these few characters, and finding those first is several times faster. */
const TOKEN = new RegExp(
  String.raw`[-_.ADIz](?<=[A-Za-z\d][-_.]|I[ADz]|AI)(?<=(?=${ANY_FORMAT})${WORD_START}(${PREFIXES}))`,
  'g',
)

export function findTokens(text: string, found: Finding[]): void {
  eachMatch(TOKEN, text, (match) => {
    const row = FORMATS.findIndex((_, index) => match[index + 1] !== undefined)
    const start = match.index + 1 - match.at(-1)!.length
    const end = start + match[row + 1]!.length
    found.push({ kind: FORMATS[row]![0], start, end })
    return end
  })
}

const JWT = /eyJ[\w-]{8,}(\.[\w-]*\.[\w-]*(?:\.[\w-]+\.[\w-]+)?)?/g

export function findJwts(text: string, found: Finding[]): void {
  eachMatch(JWT, text, ({ 0: token, 1: parts = '', index: start }) => {
    if (parts.length >= 12) found.push({ kind: 'jwt', start, end: start + token.length })
  })
}

const KEY_EDGE = /-----(BEGIN|END) [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g
/** The next line of a key, after at most a line number or the headers of an encrypted key. */
const KEY_LINE = /(?:(?!-----)[^]){0,160}?(?<![A-Za-z\d+/])[A-Za-z\d+/]{32}[A-Za-z\d+/=]*/y
const NEXT_KEY_LINE = /[^A-Za-z]{0,16}(?:(?<=\\)[nr][^A-Za-z]{0,16}){0,2}[A-Za-z\d+/]{16}[A-Za-z\d+/=]*/y
const MAX_LAST_LINE = 120

/** PEM and PGP private keys, also where the text stops before the key does. */
export function findPrivateKeys(text: string, found: Finding[]): void {
  let open: Finding | undefined
  eachMatch(KEY_EDGE, text, ({ 0: edge, 1: side, index }) => {
    if (side === 'END' && open && index - open.end <= MAX_LAST_LINE) open.end = index + edge.length
    open = undefined
    if (side === 'END' || !matchesAt(KEY_LINE, text, index + edge.length)) return undefined
    open = { kind: 'private-key', start: index, end: KEY_LINE.lastIndex }
    while (matchesAt(NEXT_KEY_LINE, text, open.end)) open.end = NEXT_KEY_LINE.lastIndex
    found.push(open)
    return open.end
  })
}
