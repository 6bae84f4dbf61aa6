import { Pacer } from '@dsh-context-kit/core/pacer'
import { Collection } from '../../src/collection.ts'
import type { Indexed } from '../../src/collection.ts'
import { vectorOf } from '../../src/term-vector.ts'
import type { Fields } from '../../src/term-vector.ts'
import { Tokenizer } from '../../src/tokenizer.ts'

export const tokenizer = new Tokenizer()

/** Each document with its vector, and its position as `id`. */
export function indexed(documents: Partial<Fields>[]) {
  return Promise.all(
    documents.map(async ({ title = '', tags = '', body = '' }, id) => {
      const fields = { title, tags, body }
      return { id, fields, vector: await vectorOf(fields, tokenizer, new Pacer()) }
    }),
  )
}

export function collectionOf<D extends Indexed>(documents: readonly D[]): Collection<D> {
  const collection = new Collection<D>()
  for (const document of documents) collection.add(document)
  return collection
}
