/** Values given to secret-like names, in JSON, YAML, .env, INI, XML, headers, flags, queries, code and prose. */
import type { Finding } from './findings.ts'
import { KEY_ENDING, type KeyClassifier, MAX_KEY_LENGTH, type SecretKey } from './keys.ts'
import { eachMatch, matchAt, matchesAt } from './scan.ts'
import {
  endsLine,
  isCode,
  isLocation,
  isPlaceholder,
  isSecretLiteral,
  lineEnd,
  looksRandom,
  parameterEnd,
  quotedAt,
  type Stretch,
  wordEnd,
} from './values.ts'

const QUOTE = String.raw`\\{0,15}["'\x60]`
const GAP = String.raw`[ \t]{0,40}`
const BREAK = String.raw`(?:\s|\\{1,8}[nr]){1,60}`
/** What may stand between a name and its value. Each form has a group of its own. */
const LINK = [
  String.raw`(?:${QUOTE})?,?${BREAK}?(?:${QUOTE})?value(?:${QUOTE})?[:=]${GAP}()`.replace(`${BREAK}?`, `(?:${BREAK})?`),
  String.raw`(?:${QUOTE}\]?|\*\*)?${GAP}(:${GAP}(?:str|string|String|&str)${GAP}=|=>|:=|[:=：](?![:=]))(?:\*\* )?${GAP}`,
  String.raw`(>|${QUOTE}, ?(?=${QUOTE})| (?:is|was|to):? |[是为][:：]? ?|[ \t]{1,8})`,
].join('|')

const BUILT_IN_NAME = new RegExp(`(${KEY_ENDING})(?:${LINK})`, 'gi')
const ANY_NAME = new RegExp(`([\\w\\u4e00-\\u9fff])(?:${LINK})`, 'g')

/** A secret-like name in a text, and what joins it to a value. */
interface Assignment {
  key: SecretKey
  name: string
  nameStart: number
  nameEnd: number
  link: string
  valueStart: number
}

/** Where reading stopped, and the secret if there was one. */
interface Reading {
  secret?: Stretch
  next: number
}

function isNameCharacter(code: number): boolean {
  const letter = code | 0x20
  return (
    (letter >= 97 && letter <= 122) ||
    (code >= 48 && code <= 57) ||
    code === 95 ||
    code === 45 ||
    code === 46 ||
    (code >= 0x4e00 && code <= 0x9fff)
  )
}

function startOfName(text: string, end: number): number {
  let start = end
  while (start > 0 && end - start < MAX_KEY_LENGTH && isNameCharacter(text.charCodeAt(start - 1))) start--
  if (text[start - 1] === '\\' && 'nrt'.includes(text[start]!)) return start + 1
  return /^api $/i.test(text.slice(Math.max(0, start - 4), start)) ? start - 4 : start
}

const SCHEME = /(?:Bearer|Basic|Token|Bot|ApiKey|Negotiate|NTLM) +/iy
const SCHEME_WITH_PARAMETERS = /(?:Digest|OAuth|AWS4-HMAC-SHA256) +(?=\w+=)/y
const REST_OF_LINE = /[^\r\n]*/y
/** After `"password: "` the quote ends a string, and code follows. */
const AFTER_A_STRING = /^(?: ?[+,.%] |\+\w+(?:\+|\)|$)|[)\]};,]+(?:\s|$|["\\]))/

function readQuoted(
  text: string,
  { key, link, nameStart, nameEnd }: Assignment,
  quoted: Stretch & { closed: boolean },
): Reading {
  const { end } = quoted
  const start = quoted.start + (matchAt(SCHEME, text, quoted.start)?.[0].length ?? 0)
  const value = text.slice(start, end)
  const nameIsQuoted = /["'\\]/.test(text[nameEnd]!)
  const isBranch = nameIsQuoted && text.startsWith('? ', nameStart - 3)
  if (isBranch || (!nameIsQuoted && AFTER_A_STRING.test(value))) return { next: start }
  const certain =
    /[:=：]/.test(link) ||
    text[nameStart] === '-' ||
    (key.kind === 'password' && !link.includes(',') && quoted.closed && value[0] !== ' ')
  const secret =
    isSecretLiteral(key, value) && (certain || (looksRandom(value) && !isCode(value) && value.length >= 12))
  return secret ? { secret: { start, end }, next: end } : { next: start }
}

const BLOCK_HEADER = /[|>][+-]?[ \t]{0,40}\r?\n( +)/y

/** A YAML block scalar: the lines indented at least as far as its first. */
function readBlock(text: string, header: RegExpExecArray): Reading {
  const start = header.index + header[0].length
  let end = start + matchAt(REST_OF_LINE, text, start)![0].length
  for (;;) {
    const line = end + (text[end] === '\r' ? 2 : 1)
    if (!text.startsWith(header[1]!, line)) return { secret: { start, end }, next: end }
    end = line + matchAt(REST_OF_LINE, text, line)![0].length
  }
}

const ELEMENT_TEXT = /[^<>\r\n]+(?=<\/)/y
const COOKIES = /[\w.%-]{1,80}=/y

/** Headers whose value is more than one word. */
function readHeader(text: string, { key, valueStart }: Assignment): Reading | undefined {
  if (key.kind === 'cookie' && matchesAt(COOKIES, text, valueStart)) {
    const end = lineEnd(text, valueStart)
    return { secret: { start: valueStart, end }, next: end }
  }
  if (matchesAt(SCHEME_WITH_PARAMETERS, text, valueStart)) {
    const start = SCHEME_WITH_PARAMETERS.lastIndex
    const end = start + matchAt(REST_OF_LINE, text, start)![0].length
    return { secret: { start, end }, next: end }
  }
  if (!matchesAt(SCHEME, text, valueStart)) return undefined
  const start = SCHEME.lastIndex
  const end = wordEnd(text, start)
  const value = text.slice(start, end)
  return isPlaceholder(value) || /^[a-z]{1,14}\W?$/.test(value) ? { next: end } : { secret: { start, end }, next: end }
}

/** Only indentation, a line number, a list or diff mark or `export` comes before. */
const STARTS_LINE = /(?<=(?:^|\n|\\n|:\d{1,6}:)[\s\d:|→+#>-]{0,40}(?:export )?)/y
const PLAIN_WORDS = /(?: [\p{L}\p{N}!@$%^*_-]{1,40}){1,11}(?=[ \t]{0,40}(?:$|[\r\n#]|\\+[nr"]|"))/uy
const STARTS_A_SENTENCE = /^(?:the|an?|your|this|if|must|is|not|no|new|await|typeof|invalid|missing|enter|use|see)$/i
const TYPE_NAME = /^(?:(?:[A-Z][a-z]+){1,5}|[iuf]\d{1,3}|u?int\d{1,2}|&str)(?:\[\])?$/
const CLOSERS = ',;.)]}'

/** Tells a bare word that is a secret from a variable, a type or the next word of a sentence. */
function isSecretWord(text: string, assignment: Assignment, word: string, end: number): boolean {
  const { key, name, nameStart, nameEnd, link } = assignment
  if (!isSecretLiteral(key, word) || /^(?:[[({/]\W|[[({]|--?[a-z]|\$\{)/.test(word)) return false
  if (/^[\d._-]+$/.test(word)) return word.length >= (key.kind === 'password' ? 4 : 12) && link.trim() !== ''
  const isFlag = name.startsWith('-')
  const isSetting = link === '=' && (isFlag || name === name.toUpperCase() || /[?&;]/.test(text[nameStart - 1] ?? ''))
  if (isSetting) return !isLocation(word) && !/^(?:process\.env|os\.)/.test(word)
  if (isCode(word) || isLocation(word)) return false
  if (isFlag)
    return looksRandom(word) || (key.kind === 'password' && !/^(?:[A-Z_]+|and|or|to|is|for|flag|option)$/.test(word))
  if (!/[:=：]/.test(link)) {
    const announced = link.trim() !== '' && key.kind === 'password'
    return (
      looksRandom(word) &&
      (announced || (word.length >= (key.kind === 'password' ? 8 : 16) && !/^[a-z]+-|[/(]\w+\./i.test(word)))
    )
  }
  if (TYPE_NAME.test(word)) return false
  if (looksRandom(word)) return !/^[A-Za-z_]+\d$/.test(word) || key.kind === 'password'
  if (/["'\\]/.test(text[nameEnd]!) || STARTS_A_SENTENCE.test(word) || /[,;)]/.test(text[end] ?? '')) return false
  if (link === '=') return name.toLowerCase() !== 'token'
  return name.toLowerCase() !== 'token' && endsLine(text, end) && matchesAt(STARTS_LINE, text, nameStart)
}

function readBare(text: string, assignment: Assignment): Reading {
  const { key, link, nameStart, valueStart: start } = assignment
  const next = link === '=' ? parameterEnd(text, start) : wordEnd(text, start)
  let end = next
  while (end > start && CLOSERS.includes(text[end - 1]!) && (text[end - 1] !== '}' || text[start] !== '$')) end--
  const word = text.slice(start, end)

  const mayBePhrase =
    key.kind === 'password' && !key.doubtful && end === next && /[:=]/.test(link) && /^\p{L}+$/u.test(word)
  if (mayBePhrase && matchesAt(PLAIN_WORDS, text, end) && matchesAt(STARTS_LINE, text, nameStart)) {
    const phraseEnd = PLAIN_WORDS.lastIndex
    if (!isPlaceholder(word) && !STARTS_A_SENTENCE.test(word) && !isCode(word))
      return { secret: { start, end: phraseEnd }, next: phraseEnd }
  }
  if (isSecretWord(text, assignment, word, end)) return { secret: { start, end }, next }
  // A short word may hold the next name, as in `token=get(password="…")`.
  return { next: next - start > MAX_KEY_LENGTH ? next - MAX_KEY_LENGTH : start }
}

function read(text: string, assignment: Assignment): Reading {
  const { key, link, valueStart } = assignment
  if (link === '>') {
    const value = matchAt(ELEMENT_TEXT, text, valueStart)?.[0] ?? ''
    const end = valueStart + value.length
    return isSecretLiteral(key, value) ? { secret: { start: valueStart, end }, next: end } : { next: end }
  }
  const quoted = quotedAt(text, valueStart)
  if (quoted) return readQuoted(text, assignment, quoted)
  if (link === ':') {
    const block = matchAt(BLOCK_HEADER, text, valueStart)
    if (block && !key.doubtful) return readBlock(text, block)
    const header = readHeader(text, assignment)
    if (header) return header
  }
  return readBare(text, assignment)
}

/** With `anyName`, every name is put to `classify`; otherwise only those with a built-in ending, which is faster. */
export function findAssignments(text: string, classify: KeyClassifier, anyName: boolean, found: Finding[]): void {
  eachMatch(anyName ? ANY_NAME : BUILT_IN_NAME, text, (match) => {
    const nameEnd = match.index + match[1]!.length
    const nameStart = startOfName(text, nameEnd)
    const name = text.slice(nameStart, nameEnd)
    const key = classify(name)
    if (!key) return undefined
    const link = match[3] ?? match[4] ?? ':'
    const { secret, next } = read(text, {
      key,
      name,
      nameStart,
      nameEnd,
      link,
      valueStart: match.index + match[0].length,
    })
    if (secret) found.push({ kind: key.kind, ...secret })
    return next
  })
}
