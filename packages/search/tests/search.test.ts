import { expect, test } from 'vitest'
import { MAX_QUERY_TERMS, search } from '../src/search.ts'
import { indexed, tokenizer } from './support/collection.ts'

async function find(documents, query: string, options = {}) {
  const fieldsOf = ({ fields }) => fields
  const { hits, total } = await search(await indexed(documents), query, { tokenizer, limit: 5, fieldsOf, ...options })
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
