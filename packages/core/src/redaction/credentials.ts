/** Secrets that are recognised by their place in a URL or a command line. */
import type { Finding, RedactionKind } from './findings.ts'
import { eachMatch, matchAt, WORD_START } from './scan.ts'
import { isPlaceholder, looksRandom, quotedAt, wordEnd } from './values.ts'

/** The password runs to the last `@` before the path, since people leave `@` and `#` in it unescaped. */
const USER_AND_PASSWORD =
  /:\\?\/\\?\/(?:([^\s:/?#"'<>[\\]{0,100}:)(?:([^\s/"<>\\]{1,300})|(?!\d+\/)([^\s:@"<>\\]{1,100}))|([\w-]{20,300}))@(?=[\w[$])/dg
/** The secret is each pattern's one group. A lookbehind lets the search start from a rare word. */
const BY_CONTEXT: readonly (readonly [RedactionKind, RegExp])[] = [
  ['password', /@(?=tcp\(|unix\()(?<=:([^\s:/"']{1,100})@)/dg],
  ['password', /IDENTIFIED(?: WITH \w{1,40})? BY '([^'\n]{1,200})'/dgi],
  ['authorization', /[Bb]earer ((?=[\w.~+/-]{0,60}\d)[\w.~+/-]{16,}=*)/dg],
  ['token', /=(?<=[?&](?:sig|key|(?:X-Amz-|X-Goog-)?[Ss]ignature)=)((?=[\w%+/-]{0,60}\d)[\w%+/-]{20,}=*)/dg],
  [
    'webhook',
    /hook(?:s\.slack\.com\/services|s(?<=discord(?:app)?\.com\/api\/webhooks)|(?<=\/bot\/v2\/hook))\/([\w/-]{20,})/dg,
  ],
]

export function findUrlCredentials(text: string, found: Finding[]): void {
  eachMatch(USER_AND_PASSWORD, text, ({ indices }) => {
    const password = indices![2] ?? indices![3]
    const [start, end] = password ?? indices![4]!
    const value = text.slice(start, end)
    if (password ? !isPlaceholder(value) : looksRandom(value))
      found.push({ kind: password ? 'password' : 'token', start, end })
  })
  for (const [kind, pattern] of BY_CONTEXT) {
    eachMatch(pattern, text, ({ indices }) => {
      const [start, end] = indices![1]!
      if (!isPlaceholder(text.slice(start, end))) found.push({ kind, start, end })
    })
  }
}

/** A program, and its option that a password follows. `mkdir -p` and `ssh -p` mean something else. */
const COMMANDS: readonly (readonly [string, RegExp])[] = [
  ['mysql(?:dump|admin)?|mariadb|7z', / -p(?=\S)/y],
  ['sshpass', /(?<=sshpass) -p ?/y],
  ['(?:docker|podman|registry|az|oc) login|mongo(?:sh|dump|restore)?', / -p +/y],
  ['sqlcmd|zip|unzip', / -P ?/y],
  ['redis-cli', / -a +/y],
  ['ldap(?:search|add|modify)', / -w +/y],
  ['openssl', / (?:-k +|-pass(?:in|out)? +pass:)/y],
  ['curl', / (?:-[a-zA-Z]{0,4}u ?|--(?:proxy-)?user[ =])(?<quote>\\?["'])?[^\s:"']{0,100}:/y],
]
const ANY_OPTION = / -(?:[pPawk]|[a-zA-Z]{0,4}u|-user|-proxy-user)/g
/** One of the programs, or the end of a command: a line that no backslash continues, a pipe or a separator. */
const PROGRAM_OR_END = new RegExp(
  String.raw`${WORD_START}(?:${COMMANDS.map(([program]) => `(${program})`).join('|')})(?:\.exe)?(?= |$)|(?<!\\\r?)\n|[|;&] `,
  'g',
)
/** How far before an option its program is looked for. */
const MAX_COMMAND_LENGTH = 4000

export function findCommandPasswords(text: string, found: Finding[]): void {
  let option: RegExp | undefined
  let readUntil = 0
  eachMatch(ANY_OPTION, text, ({ index }) => {
    if (index - readUntil > MAX_COMMAND_LENGTH) option = undefined
    eachMatch(PROGRAM_OR_END, text.slice(Math.max(readUntil, index - MAX_COMMAND_LENGTH), index), (match) => {
      option = COMMANDS[match.indexOf(match[0].replace('.exe', ''), 1) - 1]?.[1]
    })
    readUntil = index
    const match = option && matchAt(option, text, index)
    if (!match) return undefined

    const value = index + match[0].length
    const quote = match.groups?.['quote']
    const quoted = quotedAt(text, quote ? text.indexOf(quote, index) : value)
    const start = quoted && !quote ? quoted.start : value
    const end = quoted?.end ?? wordEnd(text, value)
    if (!isPlaceholder(text.slice(start, end))) found.push({ kind: 'password', start, end })
    return (readUntil = Math.max(value, end))
  })
}
