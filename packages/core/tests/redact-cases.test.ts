import { readFileSync } from 'node:fs'
import { secretOfShape } from '@dsh-context-kit/testkit/secrets'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createRedactor, knownSecrets } from '../src/redact.ts'

// Model-labelled. `<S>` stands for a secret of the given shape.
const cases = JSON.parse(readFileSync(new URL('fixtures/redaction-cases.json', import.meta.url), 'utf8'))
const { text: redact, find } = createRedactor({ known: false })
const make = (seed) => secretOfShape('aAaA9aAaaAA9aAaA', seed)
const secret = make(1)

test.each(cases.secrets)('$text loses its secret', ({ text, shape }) => {
  for (let seed = 1; seed <= 25; seed++) {
    const value = secretOfShape(shape, seed)
    const redacted = redact(text.replace('<S>', () => value))
    expect(redacted).not.toContain(value.slice(0, 6))
    expect(redacted).not.toContain(value.slice(-6))
    expect(redact(redacted)).toBe(redacted)
  }
})

test.each(cases.harmless)('%j is left alone', (text) => {
  expect(redact(text)).toBe(text)
})

describe('a long text', () => {
  const filler = 'const total = items.length\n'.repeat(1000)

  test('loses the same as its parts do', () => {
    const parts = cases.secrets.map(({ text, shape }) => text.replace('<S>', () => secretOfShape(shape, 1)))
    expect(redact(parts.join(`\n.\n${filler}`))).toBe(parts.map(redact).join(`\n.\n${filler}`))
  })

  test('loses a secret that comes near its name only once another is removed', () => {
    const line = `password for ghp_${secretOfShape('aA9'.repeat(60), 1)}, or else ${secret}`
    expect(find(line)).toHaveLength(1)
    expect(redact(`${filler}${line}\n${filler}`)).toBe(`${filler}${redact(line)}\n${filler}`)
    expect(redact(line)).not.toContain(secret)
  })
})

describe('terminal escapes', () => {
  test('stay around harmless text, and go with a secret that they split', () => {
    const text = `\x1b[1mok\x1b[m password=${secret.slice(0, 5)}\x1b[31m${secret.slice(5)}\x1b[m`
    expect(redact(text)).toBe('\x1b[1mok\x1b[m password=[REDACTED:password]\x1b[m')
    expect(find(text)).toEqual([{ kind: 'password', start: text.indexOf('=') + 1, end: text.length - 3 }])
  })

  test("hide no secret in a link's target", () => {
    const link = (token) => `\x1b]8;;https://example.com/?token=${token}\x07open\x1b]8;;\x07`
    expect(redact(link(secret))).toBe(link('[REDACTED:token]'))
  })
})

describe('memory', () => {
  test('hides a value wherever it appears, in any spelling, for every redactor that shares it', () => {
    const known = knownSecrets()
    const odd = `${secret}/"&x`
    expect(createRedactor({ known }).value({ before: `x${odd}x`, password: odd }).before).toBe('x[REDACTED:password]x')
    expect(createRedactor({ known }).text(`${JSON.stringify(odd)} ${encodeURIComponent(odd)}`)).toBe(
      '"[REDACTED:password]" [REDACTED:password]',
    )
    expect(createRedactor().text(`${secret}\n.\nMAPS_API_KEY=${secret}`)).not.toContain(secret)
  })

  test('learns no everyday word, path or URL', () => {
    const environment = {
      PWD: '/srv2/app1/x',
      DB_PASSWORD: 'postgres',
      USE_TOKEN: 'true',
      SECRET: 'https://a1.example',
    }
    const { text } = createRedactor({ known: knownSecrets(environment) })
    text('POSTGRES_PASSWORD=postgres\npassword: example')
    const harmless = `example ${Object.values(environment).join(' ')}`
    expect(text(harmless)).toBe(harmless)
  })

  test('forgets the stalest values, but never those of the environment', () => {
    const known = knownSecrets({ API_TOKEN: make(1), DB: `postgres://app:${make(2)}@db/shop`, BADGE: make(3) })
    const { text } = createRedactor({ known, extraKeyPatterns: ['^badge$'] })
    for (let seed = 4; seed <= 1500; seed++) text(`password=${make(seed)}`)
    expect([1, 2, 3, 4, 1500].map((seed) => text(make(seed)))).toEqual([
      '[REDACTED:token]',
      '[REDACTED:password]',
      '[REDACTED:custom]',
      make(4),
      '[REDACTED:password]',
    ])
  })

  test('finds each known value at any offset', async () => {
    const hidesAll = (length, padding, seed) => {
      const value = secretOfShape('a9A8b7C6'.padEnd(length, 'aA9'), seed)
      const known = knownSecrets({ API_TOKEN: value })
      const start = padding
      expect(known.find('~'.repeat(padding) + value)).toEqual([{ kind: 'token', start, end: start + length }])
    }
    await fc.assert(fc.property(fc.integer({ min: 8, max: 40 }), fc.nat(12), fc.nat(999), hidesAll), { seed: 18 })
  })
})
