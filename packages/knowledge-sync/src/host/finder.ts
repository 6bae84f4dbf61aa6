import { pageOf } from '@dsh-context-kit/core/text'
import type { ReadResult, SearchResult } from '../domain/replies.ts'
import type { KnowledgeBase } from '../store/knowledge-base.ts'
import type { Filter } from '../store/shelf.ts'

const PAGE_LENGTH = 12_000
const MAX_REPORTED_PROBLEMS = 3

/** Answers the model's searches and reads. */
export class Finder {
  readonly #base: KnowledgeBase

  constructor(base: KnowledgeBase) {
    this.#base = base
  }

  /** An empty query lists the newest documents. */
  async search(
    cwd: string,
    { query, limit, ...filter }: Filter & { query: string; limit: number },
  ): Promise<SearchResult> {
    const shelf = await this.#base.shelf(await this.#base.scope(cwd))
    const listing = await (query === '' ? shelf.list(filter, 0, limit) : shelf.search(query, filter, limit))
    const problems = shelf.problems().filter(({ indexed }) => !indexed)
    return {
      ...listing,
      documents: shelf.entries.length,
      problems: problems.slice(0, MAX_REPORTED_PROBLEMS),
      problemCount: problems.length,
    }
  }

  async read(cwd: string, id: string, offset: number): Promise<ReadResult> {
    const shelf = await this.#base.shelf(await this.#base.scope(cwd))
    const entry = shelf.find(id)
    const file = shelf.open(entry)
    const { body } = file.document
    if (offset > body.length) throw new Error(`The offset ${offset} is past the document's ${body.length} characters.`)
    const { text, start, next } = pageOf(body, offset, PAGE_LENGTH)
    return { ...(await shelf.describe(entry, file)), text, offset: start, length: body.length, nextOffset: next }
  }
}
