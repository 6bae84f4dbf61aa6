/** Secrets that are recognised by their place in a URL or a command line. */
import type { Finding } from './findings.ts'
import { eachMatch, matchAt, WORD_START } from './scan.ts'
import { isPlaceholder, looksRandom, quotedAt, wordEnd } from './values.ts'
import { isGibberish } from './words.ts'

/** The password runs to the last `@` before the path, since people leave `@` and `#` in it unescaped. */
const USER_AND_PASSWORD =
  /:\\?\/\\?\/(?:([^\s:/?#"'<>[\\]{0,100}:)(?:([^\s/"<>\\]{1,300})|(?!\d+\/)([^\s:@"<>\\]{1,100}))|([\w-]{20,300}))@(?=[\w[$])/dg

/** Without a scheme, `a:b@host` can be many things, so `b` must look generated. */
const WITHOUT_SCHEME = /@(?=[a-z\d.-]{1,80}(?::\d|\/))(?<=(?:^|[\s"'=])\w{1,32}:([^\s:/@"']{10,100})@)/g

export function findUrlCredentials(text: string, found: Finding[]): void {
  eachMatch(WITHOUT_SCHEME, text, ({ 1: password, index: end }) => {
    if (isGibberish(password!)) found.push({ kind: 'password', start: end - password!.length, end })
  })
  eachMatch(USER_AND_PASSWORD, text, ({ indices }) => {
    const password = indices![2] ?? indices![3]
    const [start, end] = password ?? indices![4]!
    const value = text.slice(start, end)
    if (password ? !isPlaceholder(value) : looksRandom(value))
      found.push({ kind: password ? 'password' : 'token', start, end })
  })
}

/** A program, and its option that a password follows. `mkdir -p` and `ssh -p` mean something else. */
const COMMANDS: readonly (readonly [string, RegExp])[] = [
  ['mysql(?:dump|admin)?|mariadb|7z', / -p(?=\S)/y],
  ['sshpass', /(?<=sshpass) -p ?/y],
  ['(?:docker|podman|registry|az|oc) login|useradd|usermod|mongo(?:sh|dump|restore)?', / -p +/y],
  ['sqlcmd|zip|unzip|ipmitool|mosquitto_[ps]ub', / -P ?/y],
  ['redis-cli', / -a +/y],
  ['ldap(?:search|add|modify)', / -w +/y],
  ['openssl', / (?:-k +|-pass(?:in|out)? +pass:)/y],
  ['ssh-keygen', / -[NP] +/y],
  ['smbclient|lftp|https?', / -[Uua] (?<quote>\\?["'])?[^\s%,:"']{1,100}[%,:]/y],
  [
    'curl',
    / (?:-[a-zA-Z]{0,4}u ?|--(?:proxy-)?user[ =])(?<quote>\\?["'])?[^\s:"']{0,100}:| -b (?=\\?["']?[\w.-]{1,80}=)/y,
  ],
]
const ANY_OPTION = / -(?:[pPawkbNU]|[a-zA-Z]{0,4}u|-user|-proxy-user)/g
/** One of the programs, or the end of a command: a line that no backslash continues, a pipe or a separator. */
const PROGRAM_OR_END = new RegExp(
  String.raw`${WORD_START}(?:${COMMANDS.map(([program]) => `(${program})`).join('|')})(?:\.exe)?(?= |$)|(?<!\\\r?)\n|[|;&] `,
  'g',
)
/** After `-p`, where a database's name is an image or a container. */
const PORTS = /^(?:(?:[\d.]{7,15}:)?(?:\d{2,5}|\$\{?\w+\}?):\d{2,5}(?:\/\w+)?|3306|27017)$/
/** How far before an option its program is looked for. */
const MAX_COMMAND_LENGTH = 4000

/** `text` from its last line break on, unless a backslash continues that line. */
function fromLastLine(text: string): string {
  const lineBreak = text.lastIndexOf('\n')
  return lineBreak < 2 || text.slice(lineBreak - 2, lineBreak).includes('\\') ? text : text.slice(lineBreak)
}

export function findCommandPasswords(text: string, found: Finding[]): void {
  let option: RegExp | undefined
  let readUntil = 0
  eachMatch(ANY_OPTION, text, ({ index }) => {
    if (index - readUntil > MAX_COMMAND_LENGTH) option = undefined
    eachMatch(
      PROGRAM_OR_END,
      fromLastLine(text.slice(Math.max(readUntil, index - MAX_COMMAND_LENGTH), index)),
      (match) => {
        option = COMMANDS[match.indexOf(match[0].replace('.exe', ''), 1) - 1]?.[1]
      },
    )
    readUntil = index
    const match = option && matchAt(option, text, index)
    if (!match) return undefined

    const value = index + match[0].length
    const quote = match.groups?.['quote']
    const quoted = quotedAt(text, quote ? text.indexOf(quote, index) : value)
    const start = quoted && !quote ? quoted.start : value
    const end = quoted?.end ?? wordEnd(text, value)
    const password = text.slice(start, end)
    if (!isPlaceholder(password) && !PORTS.test(password)) found.push({ kind: 'password', start, end })
    return (readUntil = Math.max(value, end))
  })
}
