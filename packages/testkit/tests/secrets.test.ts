import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync, zstdCompressSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { fakeSecrets, findLeaks } from '../src/secrets.ts'

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'secrets-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  mkdirSync(join(folder, 'deep'))
  for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, 'deep', name), data)
  return folder
}

const secrets = fakeSecrets()
const phrase = secrets[2]
const content = `${phrase.text} `.repeat(20)

test('the same seed gives the same secrets, each in its text', () => {
  expect(fakeSecrets()).toEqual(secrets)
  expect(fakeSecrets(2).filter(({ value }, index) => value === secrets[index].value)).toEqual([])
  for (const { text, value } of secrets) expect(text).toContain(value)
})

test.each(
  Object.entries({ plain: String, gzipSync, deflateSync, deflateRawSync, brotliCompressSync, zstdCompressSync }),
)('a secret is found in a file written with %s', (_name, compress) => {
  expect(findLeaks(folderWith({ blob: compress(content) }), secrets)).toEqual([
    `${phrase.name} in ${join('deep', 'blob')}`,
  ])
})

test.each([gzipSync, deflateSync, zstdCompressSync])('a secret is found in a frame between other bytes', (compress) => {
  const pack = Buffer.concat([
    Buffer.from('header'),
    compress('other'),
    Buffer.from('size'),
    compress(content),
    Buffer.from('trailer'),
  ])
  expect(findLeaks(folderWith({ pack }), secrets)).toHaveLength(1)
})

test('a secret is found in a slug, and a clean folder passes', () => {
  expect(findLeaks(folderWith({ [`${phrase.value.replaceAll(' ', '-')}.md`]: 'text' }), secrets)).toHaveLength(1)
  expect(findLeaks(folderWith({ 'note.md': 'text' }), secrets)).toEqual([])
})

test('an empty folder proves nothing', () => {
  expect(() => findLeaks(folderWith({}), secrets)).toThrow('holds nothing')
})
