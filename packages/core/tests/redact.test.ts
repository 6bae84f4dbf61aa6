import { createHash, randomUUID } from 'node:crypto'
import { fakeSecrets } from '@dsh-context-kit/testkit/secrets'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createRedactor, isSecretKind, patternListSchema } from '../src/redact.ts'
import { check } from '../src/validation.ts'

const { text: redact, value: redactValue, find } = createRedactor({ known: false })
const secrets = fakeSecrets()
const secretNamed = (name) => secrets.find((secret) => secret.name === name)
const word = secretNamed('URL password').value
const phrase = secretNamed('YAML phrase').value
const bytes = (length) => createHash('shake256', { outputLength: length }).update('seed').digest()

const SETTINGS = {
  alone: (text) => text,
  'with CRLF and a BOM': (text) => `\uFEFF${text}\n`.replaceAll('\n', '\r\n'),
  'in a JSON string': (text) => JSON.stringify({ output: `before\n${text}\nafter` }),
  'in JSON in JSON': (text) => JSON.stringify(JSON.stringify({ output: `before\n${text}\nafter` })),
  'in colour': (text) => `\x1b[32m${text}\x1b[0m`,
  'in a Markdown fence': (text) => `\`\`\`\n${text}\n\`\`\``,
  'as the read tool numbers lines': (text) =>
    text
      .split('\n')
      .map((line, index) => `${index + 9}: ${line}`)
      .join('\n'),
  'as cat -n does': (text) => text.replace(/^/gm, '    12\t'),
}

describe('secrets in everyday forms', () => {
  test.each(Object.keys(SETTINGS))('are removed %s', (setting) => {
    const leaks = [1, 2, 3, 4, 5, 6, 7, 8]
      .flatMap((seed) => fakeSecrets(seed))
      .filter(({ text, value }) =>
        value.split(' ').some((part) => redact(SETTINGS[setting](text)).includes(part.slice(-8))),
      )
    expect([...new Set(leaks.map(({ name }) => name))]).toEqual([])
  })

  test('leave the lines around them, and JSON stays JSON', () => {
    for (const { text } of secrets) {
      expect(redact(`before\n${text}\nafter`)).toMatch(/^before\n[^]*\[REDACTED:[^]*\nafter$/)
      expect(JSON.parse(redact(JSON.stringify(`before\n${text}\nafter`)))).toMatch(/^before\n[^]*\nafter$/)
    }
    expect(JSON.parse(redact('{"password":123456,"port":5432}'))).toEqual({
      password: '[REDACTED:password]',
      port: 5432,
    })
  })

  test.each([
    ['redis://:§@cache:6379/0', `${word}@#1`],
    ['mongodb+srv://app:§@cluster.example.com/shop', `${word}/x`],
    ['app:§@tcp(db:3306)/shop', word],
    ['DB_PASSWORD=§', 'password'],
    ['DB_PASSWORD=§', phrase],
    ['DB_PASSWORD=§', `{${word}&`],
    ['STRIPE_KEY=§', word],
    ['PASSWORD = §', word],
    ['Password: §', 'swordfish'],
    ['password: § # for staging', word],
    ["password: '§'", `it''s ${phrase}`],
    ['{"password": "§", "user": "app"}', `say \\"${phrase}\\"`],
    ['{"password":"§', phrase],
    ['{"Authorization":["Bearer §"]}', word],
    ['{"name": "API_TOKEN", "value": "§"}', word],
    ['["login", "--password", "§"]', phrase],
    ['os.environ["API_KEY"] = "§"', word],
    ["const clientSecret =\n  '§'", word],
    ['password = """§"""', `${phrase}\n${phrase}`],
    ['Authorization: Digest §', `username="app", response="${word}"`],
    ['Set-Cookie: §', `sid=${word}; HttpOnly`],
    ["curl -u 'admin:§' https://example.com", phrase],
    ['curl -s \\\n  --user admin:§ https://example.com', word],
    ["sshpass -p '§' ssh -p 2222 example.com", phrase],
    ['redis-cli -h cache -a § ping', word],
    ["ALTER ROLE app WITH PASSWORD '§';", phrase],
    ['my password is §, keep it', word],
    ['**API key:** §', word],
    ['密码：“§”', phrase],
  ])('%j loses exactly its secret', (form, secret) => {
    expect(redact(form.replace('§', () => secret)).replace(/\[REDACTED:[\w-]+\]/g, '§')).toBe(form)
  })

  test('a numbered YAML block ends where its indentation does', () => {
    expect(redact(`8: secret: |\n9:   ${word}\n10:   ${phrase}\n11: port: 80`)).toBe(
      '8: secret: |\n9:   [REDACTED:secret]\n11: port: 80',
    )
  })

  test('a private key goes even if it is cut short or encrypted', () => {
    const { text, value } = secretNamed('PEM key')
    expect(redact(`${text.slice(0, text.indexOf(value) + 40)}\nafter`)).toBe('[REDACTED:private-key]\nafter')
    expect(redact(text.replace('\n', '\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00FF\n\n'))).toBe(
      '[REDACTED:private-key]',
    )
  })

  test('data URLs and long base64 go, but do not count as secrets', () => {
    const encoded = bytes(600).toString('base64')
    expect(redact(`<img src="data:image/png;base64,${encoded}">`)).toBe('<img src="[REDACTED:data-url]">')
    expect(redact(`blob ${encoded} end`)).toBe('blob [REDACTED:base64] end')
    expect(redact(`blob:\n${encoded.replace(/.{76}/g, '$&\n')}\nthe end`)).toBe('blob:\n[REDACTED:base64]\nthe end')
    expect(find(`${encoded} ${secrets[0].text}`).map(({ kind }) => isSecretKind(kind))).toEqual([false, true])
  })

  test('find gives the kind and place of each, and nothing for what is already redacted', () => {
    const text = `DEEPSEEK_API_KEY=${secrets[0].value} ${secrets[1].text}`
    expect(find(text).map(({ kind, start, end }) => [kind, text.slice(start, end)])).toEqual([
      ['deepseek-key', secrets[0].value],
      ['password', word],
    ])
    expect(find(redact(text))).toEqual([])
  })
})

test.each([
  `commit ${bytes(20).toString('hex')}`,
  `id: ${randomUUID()}`,
  `integrity: sha512-${bytes(64).toString('base64')}`,
  `${bytes(32).toString('hex')}\n`.repeat(5),
  `/${'packages/Server2/src/'.repeat(12)}index.ts`,
  'max_tokens: 100',
  '{"max_tokens":100,"token":12345,"password":null,"user":"app"}',
  '{"properties": {"token": {"type": "string"}, "password": {"type": "string"}}, "required": ["token", "password"]}',
  'password: string',
  'interface Login { password: string; token?: string; secret: Uint8Array }',
  '  token: CancellationToken',
  '  password: z.string().min(8),',
  '  password: hashed,',
  'const apiKey = supplied ?? fallback',
  'const token = await getToken()',
  'self.token = params',
  'def login(user, password=None, secret: str = None):',
  'connect(password=password, api_key=os.environ["KEY"])',
  'if (password === other || token == next) return',
  'getpass("Password: ") or print("token: ", token, "!")',
  "type={hidden ? 'password' : 'text'}",
  'Authorization: `Bearer ${token}`',
  'curl -H "Authorization: Bearer $TOKEN" -u "$USER:$PASS"',
  'DB_PASSWORD=${DB_PASSWORD}',
  'token: ${{ secrets.NPM_TOKEN }}',
  'DEEPSEEK_API_KEY=<your-key>',
  'DEEPSEEK_API_KEY: sk-…',
  'API_KEY=\nPORT=80',
  'PWD=/home/app OLDPWD=/tmp PASSWORD_FILE=/run/secrets/db',
  `nextPageToken: "${word}", CACHE_KEY=${word}, publicKey: "${word}"`,
  "SyntaxError: Unexpected token '}' and Unexpected token: name",
  'password: The password to log in with',
  'The password is incorrect. Reset the password and try again.',
  "credentials: 'include'",
  'pass: 12, fail: 0',
  'mkdir -p build; ssh -p 2222 host; docker run -p 80:80 -u 1000:1000 app',
  'mysql -u root -p shop && mkdir -pv build',
  'git@example.com:team/shop.git https://example.com:8443/@scope/name ssh://git@example.com',
  'task-management-system-for-everyone sk-learn',
  `if (pem.startsWith('-----BEGIN PRIVATE ${'KEY'}-----')) parse(pem)`,
])('%j is left alone', (text) => {
  expect(redact(text)).toBe(text)
})

describe('JSON values', () => {
  test('lose what their names or neighbours mark as secret, and the input is not changed', () => {
    const input = {
      db: { Password: phrase, pin_password: 1234, port: 5432 },
      headers: [['Authorization', `Basic ${word}`]],
      env: [{ name: 'API_TOKEN', value: word }],
      argv: ['--client-secret', word, '--verbose'],
      apiKeys: [word],
      body: JSON.stringify({ token: word }),
      [secrets[0].value]: 1,
      [fakeSecrets(2)[0].value]: 2,
    }
    const before = structuredClone(input)
    expect(redactValue(input)).toEqual({
      db: { Password: '[REDACTED:password]', pin_password: '[REDACTED:password]', port: 5432 },
      headers: [['Authorization', '[REDACTED:authorization]']],
      env: [{ name: 'API_TOKEN', value: '[REDACTED:token]' }],
      argv: ['--client-secret', '[REDACTED:secret]', '--verbose'],
      apiKeys: ['[REDACTED:api-key]'],
      body: '{"token":"[REDACTED:token]"}',
      '[REDACTED:deepseek-key]': 1,
      '[REDACTED:deepseek-key] (1)': 2,
    })
    expect(input).toEqual(before)
  })

  test('keep schemas, counts and a key named __proto__', () => {
    const json = `{"properties":{"token":{"type":"string","description":"Where to resume"}},"required":["token","name"],"max_tokens":100,"secret":true,"__proto__":{"a":1}}`
    expect(JSON.stringify(redactValue(JSON.parse(json)))).toBe(json)
  })

  test('nested beyond the limit are withheld', () => {
    const deep = JSON.parse(`${'['.repeat(5000)}"${word}"${']'.repeat(5000)}`)
    expect(JSON.stringify(redactValue(deep))).toBe(`${'['.repeat(256)}"[REDACTED:unchecked]"${']'.repeat(256)}`)
  })
})

describe("users' patterns", () => {
  const custom = createRedactor({
    extraKeyPatterns: ['^pin$', 'licen[cs]e'],
    extraPatterns: ['ACME-\\d+', '/corp_\\w+/i', '(?<=badge )\\d+'],
  })

  test('add names and shapes', () => {
    expect(custom.value({ PIN: '0042', spin: 'up', pins: { pin: 1234 } })).toEqual({
      PIN: '[REDACTED:custom]',
      spin: 'up',
      pins: { pin: '[REDACTED:custom]' },
    })
    expect(
      custom
        .text('pin: 0042\n{"licence": "a b"} --pin 8812 ACME-7 CORP_x badge 99 spin: 1234')
        .replaceAll('[REDACTED:custom]', '§'),
    ).toBe('pin: §\n{"licence": "§"} --pin § § § badge § spin: 1234')
    expect(custom.text('ACME-1 '.repeat(100))).not.toContain('ACME')
  })

  test.each([
    ['(acme', /is not a regular expression: missing closing \).*\(got "\(acme"\)/],
    ['x*', /matches empty text/],
    ['', /matches empty text/],
    ['(?=a)b', /lookahead or backreference/],
    ['(a)\\1', /lookahead or backreference/],
    ['a{900}b{900}', /repeats too much/],
    ['a'.repeat(501), /longer than 500 characters/],
  ])('%j is refused with the reason', (pattern, reason) => {
    expect(check(patternListSchema, ['fine', pattern]).problems).toEqual([
      {
        key: '1',
        message: expect.stringMatching(reason),
        wording: { en: expect.stringMatching(/^This pattern/), zh: expect.stringMatching(/^\p{sc=Han}/u) },
      },
    ])
    expect(() => createRedactor({ extraPatterns: [pattern] })).toThrow(reason)
  })

  test('that would backtrack for ever simply run', () => {
    const { text, value } = createRedactor({
      extraKeyPatterns: ['(a+)+b'],
      extraPatterns: ['(a+)+b', '(\\w|\\d|[a-z])+@@@'],
    })
    const run = `b @@@ ${'a'.repeat(20_000)}`
    expect(text(`${run} aab`)).toBe(`${run} [REDACTED:custom]`)
    expect(value({ [run]: 'kept' })).toEqual({ [run]: 'kept' })
  })
})

describe('properties', () => {
  const PIECES = [
    ...'password token API_KEY secret Cookie Authorization --password value name pin Bearer curl mysql -p -u is 密码 :// @ 1234 two words'.split(
      ' ',
    ),
    ...['=', ': ', ' = ', ' ', '\n', '\r\n', '\\n', '\\"', word].concat(Array.from('"\'`,{}[]|&>😀'), '</'),
    '[REDACTED:token]',
    '[REDACTED:',
    'data:a/b,',
    bytes(150).toString('base64'),
  ]
  const piece = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...PIECES) },
    { weight: 1, arbitrary: fc.constantFrom(...secrets.map(({ text }) => text)) },
    { weight: 1, arbitrary: fc.string({ unit: 'grapheme', maxLength: 4 }) },
  )
  const texts = fc.array(piece, { maxLength: 30, size: 'max' }).map((pieces) => pieces.join(''))
  const names = fc.oneof(fc.constantFrom(...PIECES), texts)
  const { values } = fc.letrec((tie) => ({
    values: fc.oneof(
      { maxDepth: 3 },
      names,
      fc.integer(),
      fc.array(tie('values'), { maxLength: 3 }),
      fc.dictionary(names, tie('values'), { maxKeys: 3 }),
    ),
  }))
  const redactors = [
    createRedactor(),
    createRedactor({ extraKeyPatterns: ['pin'], extraPatterns: ['[A-Z]{4}', ':\\w'] }),
  ]
  const holds = (arbitrary, predicate, numRuns) =>
    fc.assert(
      fc.property(arbitrary, (input) => void predicate(input)),
      { seed: 18, numRuns },
    )

  test.each([0, 1])('redacting text twice is redacting it once (redactor %i)', async (index) => {
    const { text } = redactors[index]
    await holds(texts, (input) => expect(text(text(input))).toBe(text(input)), 3000)
  })

  test.each([0, 1])('redacting a value twice is redacting it once (redactor %i)', async (index) => {
    const { value } = redactors[index]
    await holds(values, (input) => expect(value(value(input))).toEqual(value(input)), 1000)
  })

  test('findings are in order and apart, no emoji is split, and no text is given up on', async () => {
    const sound = (input) => {
      const edges = find(input).flatMap(({ start, end }) => [start, end])
      expect(edges).toEqual(edges.toSorted((a, b) => a - b))
      expect(redact(input) === input).toBe(edges.length === 0)
      expect(redact(input).isWellFormed()).toBe(true)
      expect(redact(input)).not.toContain('unchecked')
    }
    await holds(texts, sound, 3000)
  })

  test('a secret on lines of its own goes whatever comes before', async () => {
    const hidden = fakeSecrets(99)
    await holds(
      fc.tuple(texts, fc.constantFrom(...hidden)),
      ([before, { text, value }]) => expect(redact(`${before}\n.\n${text}\n`)).not.toContain(value),
      3000,
    )
  })
})
