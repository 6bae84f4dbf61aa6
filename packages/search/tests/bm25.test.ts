import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { plainWink } from '../src/baseline.ts'
import { rank } from '../src/bm25.ts'
import { Pacer } from '@dsh-context-kit/core/pacer'
import { countOf, hashTerm, VECTOR_VERSION } from '../src/term-vector.ts'
import { indexed, tokenizer } from './support/collection.ts'

const WORDS = 'pool timeout cache deploy redis queue lock retry maxPoolSize schema 连接池 缓存'.split(' ')
const text = (minLength: number, maxLength: number) =>
  fc.array(fc.constantFrom(...WORDS), { minLength, maxLength, size: 'max' }).map((words) => words.join(' '))
const fields = fc.record({ title: text(0, 3), tags: text(0, 2), body: text(1, 20) })

test('rankings and scores equal those of plain wink over the whole collection', async () => {
  const collection = fc.array(fields, { minLength: 3, maxLength: 60, size: 'max' })
  const property = fc.asyncProperty(
    collection,
    text(1, 4),
    fc.integer({ min: 1, max: 12 }),
    fc.boolean(),
    async (documents, query, limit, isFiltered) => {
      const accept = ({ id }) => !isFiltered || id % 2 === 0
      const terms = [...new Set(tokenizer.terms(query))]
      const plain = plainWink(documents, (words) => (words === '?' ? terms : tokenizer.terms(words)))
        .search('?', documents.length)
        .map(([id, score]) => ({ id: Number(id), score }))
        .filter(accept)

      const { scored, total } = await rank(await indexed(documents), terms, { limit, accept, pacer: new Pacer() })

      expect(total).toBe(plain.length)
      // Documents that tie may come in either order, so places are compared by score.
      expect(scored.map(({ score }) => score)).toEqual(plain.slice(0, limit).map(({ score }) => score))
      expect(plain).toEqual(expect.arrayContaining(scored.map(({ document: { id }, score }) => ({ id, score }))))
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 300 })
})

test('a vector counts each term by the weight of its field, and no other term', async () => {
  const body = Array.from({ length: 3000 }, (_, n) => `${n}`).join(' ')
  const [{ vector }] = await indexed([{ title: '7', tags: '7 8', body: `${body} ${'9 '.repeat(300)}` }])
  const counts = Array.from({ length: 6000 }, (_, n) => countOf(vector, hashTerm(`${n}`)))
  expect(counts.splice(7, 3, 1, 1, 1)).toEqual([7, 4, 255])
  expect(counts).toEqual([...Array(3000).fill(1), ...Array(3000).fill(0)])
})

test('what a text yields does not change unless VECTOR_VERSION does', async () => {
  const [{ vector }] = await indexed([{ title: 'The pools', tags: 'C++', body: "maxPoolSize ran v1.2 café's 连接" }])
  expect({ VECTOR_VERSION, hashes: vector.hashes.join(' '), counts: vector.counts.join(' ') }).toMatchInlineSnapshot(`
    {
      "VECTOR_VERSION": 1,
      "counts": "3 1 1 1 4 1 1 1 1 1 1",
      "hashes": "580119813 659406671 986098854 991955760 1452881280 1707648493 2166670034 2776553888 3081331274 3761769224 4105522040",
    }
  `)
})
