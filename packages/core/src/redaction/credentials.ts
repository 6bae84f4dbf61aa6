/** Secrets that are recognised by their place in a URL or a command line. */
import type { Finding, RedactionKind } from './findings.ts'
import { eachMatch, eachMatchFrom, matchAt, WORD_START } from './scan.ts'
import { isPlaceholder, looksRandom, quotedAt, wordEnd } from './values.ts'

/** The password runs to the last `@` before the path, since people leave `@` and `#` in it unescaped. */
const USER_AND_PASSWORD =
  /:\\?\/\\?\/(?:([^\s:/?#"'<>[\\]{0,100}:)(?:([^\s/"<>\\]{1,300})|(?!\d+\/)([^\s:@"<>\\]{1,100}))|([\w-]{20,300}))@(?=[\w[$])/dg
/** The secret is each pattern's one group. A lookbehind lets a search start from a rare word; a sticky pattern lists its openings. */
const BY_CONTEXT: readonly (readonly [RedactionKind, RegExp, (readonly string[])?])[] = [
  ['password', /@(?=tcp\(|unix\()(?<=:([^\s:/"']{1,100})@)/dy, ['@tcp(', '@unix(']],
  // .pgpass, Oracle's user/password@service, a well-known user's pair, and a hash in htpasswd or shadow.
  [
    'password',
    /:(?:\d{4,5}|\*):(?<=(?:^|\s|\\n|")[\w.*-]{1,80}:[\d*]{1,5}:)(?:[a-z_][\w-]{0,40}|\*):(?:[a-z_][\w.-]{0,40}|\*):([^\s:"\\]{4,100})(?=$|[\r\n"\\])/dg,
  ],
  [
    'password',
    /(?:sqlplus(?: -\w{1,9})?|[ei][xm]pdp|\bconn(?:ect)?|:thin)[ :]\w{1,30}\/([^\s@/"'\\]{3,100})(?:@|(?<=sqlplus.{1,140})(?=\s|$))/dy,
    ['s·qlplus', 'e·xpdp', 'i·mpdp', 'conn', ':t·hin'],
  ],
  ['password', /(?:admin|root)(?: ?\/ ?|:)((?=[^\s/]{0,30}[A-Z])(?=[^\s/]{0,30}\d)[\w!@#$%^&*+]{8,64})(?![\w./-])/dg],
  ['password', /\$(?<=:\$)(?:2[aby]|apr1|[156y])\$([\w./$]{20,200})/dy, ['$']],
  // What is piped into a program that reads a password.
  [
    'password',
    /(?:echo(?: -n)?|printf(?: '%s')?) \\?["']?(?:\w{1,32}:)?([^\s"'|\\]{3,200})\\?["']? ?\| ?(?:sudo -S|(?:sudo )?(?:(?:ch)?passwd|kinit)|[^\n|;&]{0,120}(?:--password-stdin|--with-token|secret (?:create|set)))/dy,
    ['ec·ho ', 'print·f '],
  ],
  // Programs that take a password after one or two other arguments.
  [
    'password',
    /(?:htpasswd -[a-zA-Z]{0,3}b[a-zA-Z]{0,3}(?: [^\s|>]{1,80}){1,2}|(?:wpa_passphrase|rabbitmqctl (?:add_user|change_password)|net user) \S{1,80}|net use [^\n]{1,120}\/user:\S{1,80}|snmp-server community) ["']?([^\s"'\\/|>-][^\s"'\\]{5,100})/dy,
    ['htpass·wd -', 'wpa_', 'rabbitm·qctl ', 'net ·use', 'snmp-ser·ver c'],
  ],
  // A Telegram bot's token.
  ['token', /:(?<=\d{8}:)(A[\w-]{34})(?![\w-])/dg],
  ['password', /IDENTIFIED(?: WITH \w{1,40})? BY '([^'\n]{1,200})'/diy, ['IDENTI·FIED', 'identi·fied', 'Identi·fied']],
  ['authorization', /[Bb]earer ((?=[\w.~+/-]{0,60}\d)[\w.~+/-]{16,}=*)/dy, ['Bearer ', 'bearer ']],
  ['token', /=(?<=[?&](?:sig|key|code|appid|(?:X-Amz-|X-Goog-)?[Ss]ignature)=)((?=[\w%+/-]{0,60}\d)[\w%+/-]{20,}=*)/dg],
  [
    'webhook',
    /hook(?:s\.slack\.com\/services|s(?<=discord(?:app)?\.com\/api\/webhooks)|(?<=\/bot\/v2\/hook))\/([\w/-]{20,})/dy,
    ['hoo·ks', 'hoo·k/'],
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
  for (const [kind, pattern, openings] of BY_CONTEXT) {
    const visit = ({ indices }: RegExpExecArray): void => {
      const [start, end] = indices![1]!
      if (!isPlaceholder(text.slice(start, end))) found.push({ kind, start, end })
    }
    if (openings) eachMatchFrom(openings, pattern, text, visit)
    else eachMatch(pattern, text, visit)
  }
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
const PORTS = /^(?:(?:[\d.]{7,15}:)?\d{2,5}:\d{2,5}(?:\/\w+)?|3306|27017)$/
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
    const password = text.slice(start, end)
    if (!isPlaceholder(password) && !PORTS.test(password)) found.push({ kind: 'password', start, end })
    return (readUntil = Math.max(value, end))
  })
}
