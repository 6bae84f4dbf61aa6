import { pageOf } from '@dsh-context-kit/core/text'
import type { ReadResult, SearchResult } from '../domain/replies.ts'
import type { KnowledgeBase } from '../store/knowledge-base.ts'
import type { Filter } from '../store/project-documents.ts'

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
    const documents = await this.#base.documents(await this.#base.scope(cwd))
    const listing = await (query === '' ? documents.list(filter, 0, limit) : documents.search(query, filter, limit))
    const problems = documents.problems().filter(({ indexed }) => !indexed)
    return {
      ...listing,
      documents: documents.entries.length,
      problems: problems.slice(0, MAX_REPORTED_PROBLEMS),
      problemCount: problems.length,
    }
  }

  async read(cwd: string, id: string, offset: number): Promise<ReadResult> {
    const documents = await this.#base.documents(await this.#base.scope(cwd))
    const entry = documents.find(id)
    const file = documents.open(entry)
    const { body } = file.document
    if (offset > body.length) throw new Error(`The offset ${offset} is past the document's ${body.length} characters.`)
    const { text, start, next } = pageOf(body, offset, PAGE_LENGTH, documents.edges)
    return { ...(await documents.describe(entry, file)), text, offset: start, length: body.length, nextOffset: next }
  }
}
