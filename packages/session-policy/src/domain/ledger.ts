/** The text of checkpoints.md. Every line that is not added or dropped stays byte for byte as it was. */
import { formatMarker } from './format-version.ts'

type Position = { seq: number } | { turn: number }

export interface Checkpoint {
  /** As it is written: an ISO time, unless a person typed another. */
  time: string
  label: string
  sessionId: string
  at: Position
  note?: string
}

export const AUTO_TURN = 'auto-turn'
export const AUTO_ERROR = 'auto-error'

const HEADER = `# Checkpoints\n\n${formatMarker('checkpoints')}\n\n`
const HEAD = /^[-*+]\s*\[([^\]]*)\](.+)$/s
const SESSION = /^session\s*=\s*(\S+)$/i
const POSITION = /^(seq|turn)\s*=\s*(\d{1,15})$/i

/** Keeps text from becoming HTML, a link or an image when the file is previewed. */
function escapeMarkdown(text: string): string {
  return text.replace(/\\(?=[\\<\]])|<|\](?=\()/g, '\\$&')
}

function unescapeMarkdown(text: string): string {
  return text.trim().replace(/\\([\\<\]])/g, '$1')
}

export function sameLabel(a: string, b: string): boolean {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase()
}

export function isAutomatic({ label }: Checkpoint): boolean {
  return sameLabel(label, AUTO_TURN) || sameLabel(label, AUTO_ERROR)
}

/** `label` and `note` must each be one line, and `label` has no `|`. */
export function formatLine({ time, label, sessionId, at, note }: Checkpoint): string {
  const position = 'seq' in at ? `seq=${at.seq}` : `turn=${at.turn}`
  return `- [${time}] ${escapeMarkdown(label)} | session=${sessionId} | ${position}${note ? ` | ${escapeMarkdown(note)}` : ''}`
}

export function parseLine(line: string): Checkpoint | undefined {
  const [head = '', session = '', position = '', ...rest] = line.split('|')
  const [, time, label] = HEAD.exec(head.trim()) ?? []
  const sessionId = SESSION.exec(session.trim())?.[1]
  const [, unit, number] = POSITION.exec(position.trim()) ?? []
  if (time === undefined || label === undefined || sessionId === undefined || unit === undefined) return undefined
  const note = unescapeMarkdown(rest.join('|'))
  return {
    time: time.trim(),
    label: unescapeMarkdown(label),
    sessionId,
    at: unit.toLowerCase() === 'seq' ? { seq: Number(number) } : { turn: Number(number) },
    ...(note !== '' && { note }),
  }
}

/** Each line keeps its own ending. */
function linesOf(text: string): string[] {
  return text.match(/[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n/g) ?? []
}

/** Oldest first. */
export function parseLedger(text: string): Checkpoint[] {
  return linesOf(text).flatMap((line) => parseLine(line) ?? [])
}

export function removeFromLedger(
  before: string,
  isUnwanted: (entry: Checkpoint) => boolean,
): { text: string; removed: number } {
  const bom = before.startsWith('\uFEFF') ? '\uFEFF' : ''
  const lines = linesOf(before.slice(bom.length))
  const kept = lines.filter((line) => {
    const entry = parseLine(line)
    return !entry || !isUnwanted(entry)
  })
  return { text: bom + kept.join(''), removed: lines.length - kept.length }
}

export interface LedgerEdit {
  text: string
  /** Earlier entries of the same session and name, which the new ones replace. */
  replaced: Checkpoint[]
  /** The oldest entries, dropped to stay within the limit. */
  dropped: Checkpoint[]
}

/** Appends `added`, then keeps the newest `limit` entries of each kind, named or automatic, that it added to. */
export function addToLedger(before: string, added: readonly Checkpoint[], limit: number): LedgerEdit {
  const bom = before.startsWith('\uFEFF') ? '\uFEFF' : ''
  const body = before.slice(bom.length) || HEADER
  const ending = /\r\n?|\n/.exec(body)?.[0] ?? '\n'
  const lines = linesOf(/[\r\n]$/.test(body) ? body : body + ending).map((text) => ({ text, entry: parseLine(text) }))
  const entries = lines.flatMap(({ entry }) => entry ?? [])

  const named = added.filter((entry) => !isAutomatic(entry))
  const replaced = entries.filter((old) =>
    named.some((entry) => entry.sessionId === old.sessionId && sameLabel(entry.label, old.label)),
  )
  const dropped = [...new Set(added.map(isAutomatic))].flatMap((automatic) =>
    [...entries, ...added]
      .filter((entry) => isAutomatic(entry) === automatic && !replaced.includes(entry))
      .slice(0, -limit),
  )
  const gone = new Set<Checkpoint | undefined>([...replaced, ...dropped])
  const kept = [...lines, ...added.map((entry) => ({ text: formatLine(entry) + ending, entry }))].filter(
    ({ entry }) => !gone.has(entry),
  )
  return { text: bom + kept.map(({ text }) => text).join(''), replaced, dropped }
}
