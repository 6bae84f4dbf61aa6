/** Secrets that are recognised by their place in a URL or a command line. */
import type { Finding, RedactionKind } from './findings.ts'
import { eachMatch, matchAt } from './scan.ts'
import { isPlaceholder, looksRandom, quotedAt, type Stretch, wordEnd } from './values.ts'

/** The password runs to the last `@` before the path, since people leave `@` and `#` in it unescaped. */
const USER_AND_PASSWORD =
  /:\\?\/\\?\/(?:([^\s:/?#"'<>[\\]{0,100}:)(?:([^\s/"<>\\]{1,300})|(?!\d+\/)([^\s:@"<>\\]{1,100}))|([\w-]{20,300}))@(?=[\w[$])/dg
const BY_CONTEXT: readonly (readonly [RedactionKind, RegExp])[] = [
  ['password', /:([^\s:/"']{1,100})@(?:tcp|unix)\(/dg],
  ['authorization', /[Bb]earer ((?=[\w.~+/-]{0,60}\d)[\w.~+/-]{16,}=*)/dg],
  [
    'token',
    /[?&](?:sig|signature|Signature|X-Amz-Signature|X-Goog-Signature|key)=((?=[\w%+/-]{0,60}\d)[\w%+/-]{20,}=*)/dg,
  ],
  ['webhook', /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks|\/bot\/v2\/hook)\/([\w/-]{20,})/dg],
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

/** A program, and the option of it that a password follows. `mkdir -p` and `ssh -p` mean something else. */
const COMMANDS: readonly (readonly [string, RegExp])[] = [
  ['mysql(?:dump|admin)?|mariadb|7z', / -p(?=\S)/],
  ['sshpass', /^ -p ?/],
  ['(?:docker|podman|registry|az|oc) login|mongo(?:sh|dump|restore)?', / -p +/],
  ['sqlcmd|zip', / -P ?/],
  ['redis-cli', / -a +/],
  ['ldap(?:search|add|modify)', / -w +/],
  ['openssl', / (?:-k +|-pass(?:in|out)? +pass:)/],
  ['curl', / (?:-[a-zA-Z]{0,4}u ?|--(?:proxy-)?user[ =])(?<quote>\\?["'])?[^\s:"']{0,100}:/],
  ['IDENTIFIED|identified', /^(?: WITH \w+)? BY +(?=\\?["'])/i],
]
const ANY_COMMAND = new RegExp(`(?:${COMMANDS.map(([program]) => `(${program})`).join('|')})(?= )`, 'g')
/** One command, which a backslash continues on the next line. */
const ARGUMENTS = /(?:[^\n|;&]|(?<=\\\r?)\n|[|;&](?![ |&])){0,1000}/y

function argumentAt(text: string, start: number): Stretch {
  return quotedAt(text, start) ?? { start, end: wordEnd(text, start) }
}

export function findCommandPasswords(text: string, found: Finding[]): void {
  const searchedUntil = COMMANDS.map(() => 0)
  eachMatch(ANY_COMMAND, text, (command) => {
    const row = command.indexOf(command[0], 1) - 1
    const offset = command.index + command[0].length
    if (offset < searchedUntil[row]!) return undefined
    const rest = matchAt(ARGUMENTS, text, offset)![0]
    const option = COMMANDS[row]![1].exec(rest)
    if (!option) {
      // Half, so that a later command of the same line is still read far enough.
      searchedUntil[row] = offset + rest.length / 2
      return undefined
    }
    const start = offset + option.index + option[0].length
    const quote = option.groups?.['quote']
    const { end } = argumentAt(text, quote ? text.lastIndexOf(quote, start - 1) : start)
    const secret = quote ? { start, end } : argumentAt(text, start)
    if (!isPlaceholder(text.slice(secret.start, end))) found.push({ kind: 'password', start: secret.start, end })
    searchedUntil[row] = end
    return end - start > 1000 ? end : undefined
  })
}
