import { Pacer } from '@dsh-context-kit/core/pacer'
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
