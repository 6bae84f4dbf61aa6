import createEngine from 'wink-bm25-text-search'
import type { Engine } from 'wink-bm25-text-search'
import { FIELD_WEIGHTS } from './term-vector.ts'
import type { Fields } from './term-vector.ts'

/** wink used as its manual says, for tests and benchmarks to compare with. A document's id is its position. */
export function plainWink(
  documents: readonly Fields[],
  tokenize: (text: string) => string[] = (text) => text.toLowerCase().match(/\S+/g) ?? [],
  tokenizeQuery: (text: string) => string[] = tokenize,
): Engine {
  const engine = createEngine()
  engine.defineConfig({ fldWeights: FIELD_WEIGHTS })
  engine.definePrepTasks([tokenize])
  documents.forEach((fields, id) => engine.addDoc(fields, id))
  engine.consolidate(9)
  engine.definePrepTasks([tokenizeQuery])
  return engine
}
