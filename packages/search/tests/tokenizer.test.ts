import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Pacer } from '@dsh-context-kit/core/pacer'
import { cluesTo } from '../src/clues.ts'
import { IRREGULAR_FORMS } from '../src/lexicon.ts'
import { Tokenizer } from '../src/tokenizer.ts'

const tokenizer = new Tokenizer()

async function scanned(text: string, clues?: RegExp) {
  const found: [term: string, offset: number][] = []
  await tokenizer.scan(text, (term, offset) => found.push([term, offset]), new Pacer(), clues)
  return found
}

test.each([
  ['connections', 'Connected'],
  ['run', 'It ran twice'],
  ['index', 'two indices'],
  ['pool size', 'maxPoolSize'],
  ['maxPoolSize', 'MAX_POOL_SIZE'],
  ['http server', 'HTTPServer'],
  ['pool.ts', 'src/db/pool.ts:12'],
  ['cafe', 'Café'],
  ['abc123', 'ＡＢＣ１２３'],
  ['1.2.3', 'since v1.2.3.'],
  ['Maria', 'Maria’s'],
  ['连接池', '数据库连接池太小'],
  ['锁', '迁移会锁住订单表'],
  ['redis 缓存', '用Redis做缓存'],
  ['データベース', 'データベースの接続'],
  ['데이터', '데이터를 저장'],
  ['ошибка', 'ОШИБКА сборки'],
])('every term of the query %j is in %j', (query, text) => {
  const terms = tokenizer.queryTerms(query)
  expect(terms).not.toEqual([])
  expect(tokenizer.terms(text)).toEqual(expect.arrayContaining(terms))
})

test.each([
  ['C++', 'C#'],
  ['1.2.3', '1.3.2'],
  ['sha3', 'shay'],
  ['连接', '接连'],
])('the query %j does not match %j', (query, text) => {
  expect(tokenizer.queryTerms(query).filter((term) => tokenizer.terms(text).includes(term))).toEqual([])
})

test('a query keeps only its subject, once', () => {
  expect(tokenizer.queryTerms("What kind of pool didn't we use for the pools?")).toEqual(['pool', 'use'])
})

test('a hash stays one term', () => {
  expect(tokenizer.terms('9fceb02d0ae598e95dc9')).toEqual(['9fceb02d0ae598e95dc9'])
})

test('a long text gives the same terms in chunks as whole, each at its word', async () => {
  const text = 'The maxPoolSize 😀 连接池太小。'.repeat(2000)
  const found = await scanned(text)
  expect(found.map(([term]) => term)).toEqual(tokenizer.terms(text))
  expect(new Set(found.filter(([term]) => term === '接池').map(([, at]) => text.slice(at, at + 2)))).toEqual(
    new Set(['接池']),
  )
})

test('any text gives only well-formed, non-empty terms', async () => {
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 60 }), (text) => {
    const terms = [...tokenizer.terms(text), ...tokenizer.queryTerms(text)]
    expect(terms.filter((term) => term === '' || !term.isWellFormed())).toEqual([])
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
})

test('skimming for a term finds it wherever reading every word does', async () => {
  const roots = 'd l t sk hop poss rel gener happ agr Pool HTTP max_ é Ａ 连接 v1.2 C++ 😀 3'.split(' ')
  const endings =
    "y ying ies ied ing ed eed ly ably ibility abilities ational ization ency ancy ator ivity ogy s e 's".split(' ')
  const word = fc.oneof(
    {
      weight: 5,
      arbitrary: fc
        .tuple(fc.constantFrom(...roots), fc.array(fc.constantFrom(...endings, ...roots), { maxLength: 2 }))
        .map((parts) => parts.flat().join('')),
    },
    { weight: 1, arbitrary: fc.constantFrom(...IRREGULAR_FORMS.keys()) },
  )
  const property = fc.asyncProperty(
    fc.array(word, { minLength: 1 }),
    fc.constantFrom(' ', '\n', '/'),
    async (words, gap) => {
      const text = words.join(gap)
      const all = await scanned(text)
      for (const [term] of all) {
        const only = (found: typeof all) => found.filter(([other]) => other === term)
        expect(only(await scanned(text, cluesTo([term])))).toEqual(only(all))
      }
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 500 })
})
