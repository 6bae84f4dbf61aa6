import { resolve, sep } from 'node:path'
import { shownPath } from '@dsh-context-kit/core/paths'
import type { Redactor } from '@dsh-context-kit/core/redact'
import { secretEdges } from '@dsh-context-kit/core/excerpts'
import { asSeen } from '@dsh-context-kit/core/terminal'
import { clipLine } from '@dsh-context-kit/core/text'
import type { Edges } from '@dsh-context-kit/core/text'
import { Pacer } from '@dsh-context-kit/core/pacer'
import { search } from '@dsh-context-kit/search/search'
import type { Fields } from '@dsh-context-kit/search/term-vector'
import type { Tokenizer } from '@dsh-context-kit/search/tokenizer'
import type { FileProblem, Summary } from '../domain/document.ts'
import { openingOf, proseOf } from '../domain/markdown.ts'
import { Succession } from '../domain/succession.ts'
import { SEARCH_TOOL } from '../domain/vocabulary.ts'
import type { DocumentType } from '../domain/vocabulary.ts'
import { readDocumentFile } from './document-file.ts'
import type { DocumentFile } from './document-file.ts'
import type { BrokenFile, Entry } from './entry.ts'
import type { Fingerprints } from './fingerprints.ts'
import type { Root } from './roots.ts'

/** A document must have every one of `tags` and `tools`, in any letter case. */
export interface Filter {
  type?: DocumentType
  tags?: string[]
  tools?: string[]
}

export interface Listing {
  hits: Summary[]
  total: number
}

export interface ProjectParts {
  project: string
  roots: readonly Root[]
  entries: Entry[]
  broken: BrokenFile[]
  tokenizer: Tokenizer
  fingerprints: Fingerprints
  redactor: Redactor
}

function accepting({ type, tags = [], tools = [] }: Filter): (entry: Entry) => boolean {
  const hasAll = (own: string[], wanted: string[]): boolean =>
    wanted.every((name) => own.some((candidate) => candidate.toLowerCase() === name.toLowerCase()))
  return (entry) =>
    (type === undefined || entry.type === type) && hasAll(entry.tags, tags) && hasAll(entry.tools, tools)
}

/** One project's documents at one moment. */
export class ProjectDocuments {
  readonly entries: readonly Entry[]
  /** Where text may be cut: a file written by hand may hold secrets. */
  readonly edges: Edges
  readonly #parts: ProjectParts
  readonly #succession: Succession<Entry>
  readonly #files = new Map<Entry, DocumentFile | undefined>()

  constructor(parts: ProjectParts) {
    this.entries = parts.entries
    this.edges = secretEdges(parts.redactor)
    this.#parts = parts
    this.#succession = new Succession(parts.entries)
  }

  async search(query: string, filter: Filter, limit: number): Promise<Listing> {
    const accept = accepting(filter)
    const fieldsOf = (entry: Entry): Fields | undefined => {
      const document = this.#tryOpen(entry)?.document
      return document && { title: document.title, tags: document.tags.join(' '), body: proseOf(document.body) }
    }
    const { hits, total } = await search(this.entries, asSeen(query), {
      tokenizer: this.#parts.tokenizer,
      limit,
      accept,
      fieldsOf,
      edges: this.edges,
    })
    const snippets = new Map(hits.map(({ document, snippet }) => [document, snippet]))
    const ordered = this.#succession.order([...snippets.keys()], accept)
    return { hits: await this.#summaries(ordered.slice(0, limit), snippets), total: Math.max(total, ordered.length) }
  }

  /** Newest first. */
  async list(filter: Filter, offset: number, limit: number): Promise<Listing> {
    const matching = this.entries.filter(accepting(filter))
    matching.sort((a, b) => (a.created === b.created ? 0 : a.created < b.created ? 1 : -1))
    return { hits: await this.#summaries(matching.slice(offset, offset + limit), new Map()), total: matching.length }
  }

  /** By id, or else by path. Of several copies with one id, the first by path answers to it. */
  find(reference: string): Entry {
    const path = resolve(this.#parts.project, reference)
    const [copy] = this.entries.filter(({ id }) => id === reference).sort((a, b) => (a.path < b.path ? -1 : 1))
    const entry = copy ?? this.entries.find((candidate) => candidate.path === path)
    if (entry) return entry
    const broken = this.#parts.broken.find((file) => file.path === path || file.path.includes(`${sep}${reference}-`))
    if (broken) throw new Error(`${this.#shown(broken.path)} cannot be read. ${broken.problem}`)
    throw new Error(
      `This project has no document "${clipLine(this.#parts.redactor.text(reference), 200)}". Find its id with ${SEARCH_TOOL}.`,
    )
  }

  rootOf({ path }: Entry): Root {
    return this.#parts.roots.find((root) => path.startsWith(root.path + sep))!
  }

  open(entry: Entry): DocumentFile {
    return readDocumentFile(this.rootOf(entry).path, entry.path)
  }

  async describe(entry: Entry, file: DocumentFile): Promise<Omit<Summary, 'snippet'>> {
    const { title, type, created, tags } = file.document
    const successor = this.#succession.successorOf(entry)
    return {
      id: this.#referenceTo(entry),
      title,
      type,
      created,
      tags,
      path: this.#shown(entry.path),
      changedFiles: await this.#parts.fingerprints.changedSince(this.#parts.project, file),
      ...(successor && { supersededBy: { id: this.#referenceTo(successor), type: successor.type } }),
    }
  }

  /** Files that were left out, then files that were read in spite of a fault. */
  problems(): FileProblem[] {
    const warned = this.entries.filter(({ warning }) => warning !== undefined)
    return [
      ...this.#parts.broken.map(({ path, problem }) => ({ path: this.#shown(path), message: problem, indexed: false })),
      ...warned.map(({ path, warning = '' }) => ({ path: this.#shown(path), message: warning, indexed: true })),
    ]
  }

  #referenceTo({ id, path }: Entry): string {
    return this.entries.some((other) => other.id === id && other.path < path) ? this.#shown(path) : id
  }

  #shown(path: string): string {
    return shownPath(this.#parts.project, path)
  }

  /** A file may have gone or broken since the index saw it; the next search reports that. */
  #tryOpen(entry: Entry): DocumentFile | undefined {
    try {
      if (!this.#files.has(entry)) this.#files.set(entry, this.open(entry))
      return this.#files.get(entry)
    } catch {
      return undefined
    }
  }

  async #summaries(entries: Entry[], snippets: Map<Entry, string>): Promise<Summary[]> {
    const pacer = new Pacer()
    const summaries: Summary[] = []
    for (const entry of entries) {
      if (pacer.due) await pacer.rest()
      const file = this.#tryOpen(entry)
      if (!file) continue
      summaries.push({
        ...(await this.describe(entry, file)),
        snippet: snippets.get(entry) ?? openingOf(file.document.body, this.edges),
      })
    }
    return summaries
  }
}
