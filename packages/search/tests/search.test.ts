import { expect, test } from 'vitest'
import { MAX_QUERY_TERMS, search } from '../src/search.ts'
import { collectionOf, indexed, tokenizer } from './support/collection.ts'

async function run(documents, query: string | string[], options = {}) {
  const fieldsOf = ({ fields }) => fields
  return search([collectionOf(await indexed(documents))], [query].flat(), { tokenizer, limit: 5, fieldsOf, ...options })
}

async function find(documents, query: string | string[], options = {}) {
  const { hits, total } = await run(documents, query, options)
  return { ids: hits.map(({ document }) => document.id), snippets: hits.map(({ snippet }) => snippet), total }
}

const filler = (words: number) => 'lorem ipsum '.repeat(words / 2)

test('works with no, one and two documents', async () => {
  expect(await find([], 'pool')).toEqual({ ids: [], snippets: [], total: 0 })
  expect((await find([{ body: 'pool' }], 'pool')).ids).toEqual([0])
  expect((await find([{ body: 'pool cache' }, { body: 'pool size' }], 'pool size')).ids).toEqual([1, 0])
  expect((await find([{}, { body: 'pool' }], 'pool')).ids).toEqual([1])
})

test.each(['', 'the of', '?!', 'constructor', '__proto__'])('%j finds nothing and throws nothing', async (query) => {
  expect((await find([{ body: 'the pool' }], query)).total).toBe(0)
})

test("words that name an object's own properties are found", async () => {
  const documents = [{ body: 'pool' }, { body: 'constructor __proto__ toString' }]
  expect((await find(documents, '__proto__ constructor')).ids).toEqual([1])
})

test('a title or a tag counts for more than the body', async () => {
  const documents = [{ body: 'cache' }, { title: 'cache', body: 'other' }, { tags: 'cache', body: 'other' }]
  const padded = documents.map((document) => ({ ...document, body: `${document.body} ${filler(100)}` }))
  expect((await find(padded, 'cache')).ids).toEqual([1, 2, 0])
})

test('words that occur together outrank the same words scattered, and make the snippet', async () => {
  const documents = [
    { body: `pool ${filler(400)}timeout` },
    { body: `${filler(200)}pool timeout ${filler(200)}` },
    { body: 'other' },
  ]
  const { ids, snippets } = await find(documents, 'pool timeout')
  expect(ids).toEqual([1, 0])
  expect(snippets[0]).toMatch(/^…(?:lorem|ipsum) .* pool timeout .*(?:lorem|ipsum)…$/)
  expect(snippets[0].length).toBeLessThanOrEqual(280)
})

test('the total counts every accepted match, and a document that has gone is left out', async () => {
  const documents = Array.from({ length: 100 }, (_, n) => ({ body: `pool ${filler(2 * n)}` }))
  const options = {
    limit: 2,
    accept: ({ id }) => id >= 50,
    fieldsOf: ({ id, fields }) => (id === 50 ? undefined : fields),
  }
  expect(await find(documents, 'pool', options)).toMatchObject({ ids: [51, 52], total: 50 })
})

test('no snippet splits an emoji', async () => {
  for (const padding of ['', 'x', 'xx', 'xxx']) {
    const body = `${'😀'.repeat(300)}${padding}-pool-${padding}${'😀'.repeat(300)}`
    const [snippet] = (await find([{ body }], 'pool')).snippets
    expect(snippet).toMatch(/^…😀+x*-pool-x*😀+…$/u)
  }
})

test('a query with too many terms is refused', async () => {
  const query = Array.from({ length: MAX_QUERY_TERMS + 1 }, (_, n) => n).join(' ')
  await expect(find([], query)).rejects.toThrow('at most 128')
})

test('when truncating, it keeps the rarest terms that some document has', async () => {
  const numbers = (from: number) => Array.from({ length: MAX_QUERY_TERMS }, (_, n) => from + n).join(' ')
  const documents = [{ body: 'pool' }, { body: 'pool' }, { body: numbers(0) }]
  expect((await find(documents, `pool ${numbers(1000)} ${numbers(0)}`, { truncate: true })).ids).toEqual([2])
})

const bodies = (...texts: string[]) => texts.map((body) => ({ body }))

test('phrasings are fused: agreement leads, and one language does not bury another', async () => {
  const documents = bodies('pool timeout', '连接池超时', `pool ${filler(20)}`, 'pool timeout 连接池超时', 'other')
  const { hits, total } = await run(documents, ['pool timeout', 'timeouts of pools', 'the', 'pool', '连接池超时'])
  expect([hits.map(({ document }) => document.id).slice(2), total]).toEqual([[1, 2], 4])
  expect(hits[3].score).toBeLessThan(hits[0].score / 2)
  expect((await find(bodies('car park', 'auto park', 'car auto'), ['car', 'auto'])).ids[0]).toBe(2)
  expect(await find(documents, [])).toMatchObject({ ids: [], total: 0 })
})

test('coverage weighs terms by rarity, and is that of the best phrasing', async () => {
  const documents = bodies('pool walrus', 'pool', 'pool', 'pool')
  const covered = async (query: string | string[]) =>
    (await run(documents, query)).hits.map(({ coverage, matched }) => [coverage, matched])
  const [whole, part] = await covered('pool walrus')
  expect([whole, part[1]]).toEqual([[1, 2], 1])
  expect(part[0]).toBeLessThan(0.2)
  expect(await covered('walrus zebra')).toEqual([[0.5, 1]])
  expect((await covered(['walrus zebra', 'pool walrus']))[0]).toEqual([1, 2])
})

test.each(['migartion', 'migraton', 'migrattions', 'nigration', 'Kuberentes', 'ошибак', 'maxRetyr'])(
  '%j finds its document and its snippet',
  async (query) => {
    const documents = bodies('other', `${filler(200)}Kubernetes migrations, ошибка, retry`)
    expect(await find(documents, query)).toMatchObject({ ids: [1], snippets: [expect.stringContaining('Kubernetes')] })
    expect((await find(documents, query, { exact: true })).ids).toEqual([])
  },
)

test.each(['poal', '123457', '接连', 'mgiartion'])('%j is not corrected', async (query) => {
  expect((await find(bodies('pool 123456 连接 migration'), query)).ids).toEqual([])
})

test('a word that some document has is not corrected', async () => {
  expect((await find(bodies('batch', 'patch', 'patch'), 'batch')).ids).toEqual([0])
})
