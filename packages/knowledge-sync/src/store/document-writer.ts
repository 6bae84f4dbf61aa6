import { mkdir, readdir, rm, rmdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { unlessMissing } from '@dsh-context-kit/core/errors'
import { ensureFolderBelow, writeSharedFile } from '@dsh-context-kit/core/files'
import { pathWithin } from '@dsh-context-kit/core/paths'
import type { Redactor } from '@dsh-context-kit/core/redact'
import { clipLine } from '@dsh-context-kit/core/text'
import type { KnowledgeDocument } from '../domain/document.ts'
import { digest, fileName, sessionFolder } from '../domain/naming.ts'
import { parseDocument, tidyTags } from '../domain/parse.ts'
import { applyEdit, serializeDocument } from '../domain/serialize.ts'
import type { Edit } from '../domain/serialize.ts'
import { MAX_FILE_BYTES, MAX_TITLE_LENGTH } from '../domain/vocabulary.ts'
import type { Entry } from './entry.ts'
import type { KnowledgeBase, Scope } from './knowledge-base.ts'
import type { Root } from './roots.ts'
import type { ProjectDocuments } from './project-documents.ts'

/** Throws if `path`, under `root`, may not be written. */
export type WriteGuard = (root: Root, path: string) => Promise<void>

export type Draft = Omit<KnowledgeDocument, 'project' | 'warning'> & { session: string }

/** Names a file's content, so that an edit can tell whether someone else got there first. */
export function revisionOf(text: string): string {
  return digest(text, 16)
}

/** The only code that changes documents. */
export class DocumentWriter {
  readonly redactor: Redactor
  readonly #base: KnowledgeBase
  readonly #scope: Scope
  readonly #guard: WriteGuard

  constructor(base: KnowledgeBase, scope: Scope, guard: WriteGuard) {
    const { problem } = scope.settings
    if (problem) throw new Error(`Nothing is written while the saved redaction patterns cannot be read. ${problem}`)
    this.redactor = scope.redactor
    this.#base = base
    this.#scope = scope
    this.#guard = guard
  }

  /** Title, tags and body as they may be stored. */
  clean({ title, tags, body }: Edit): Edit {
    const { text } = this.redactor
    return { title: clipLine(text(title), MAX_TITLE_LENGTH), tags: tidyTags(tags.map(text)), body: text(body) }
  }

  /** Writes a redacted draft, unless its session already has a document of that id, and returns the file's path. */
  async create(draft: Draft): Promise<string> {
    const { project, label } = this.#scope
    const name = join(sessionFolder(draft.session), fileName(draft.id, draft.title))
    const root = await this.#writableRoot(name)
    const path = join(root.path, name)
    const twin = (await unlessMissing(readdir(dirname(path))))?.find(
      (file) => file.startsWith(`${draft.id}-`) && file.endsWith('.md'),
    )
    if (twin !== undefined) return join(dirname(path), twin)

    const fingerprints = draft.fingerprints ?? (await this.#base.fingerprints.take(project, draft.files))
    const named = label && { ...label, name: this.redactor.text(label.name) }
    if (root.owner === undefined) await mkdir(root.path, { recursive: true })
    await ensureFolderBelow(root.owner ?? root.path, dirname(path))
    await writeSharedFile(path, serializeDocument({ ...draft, fingerprints, project: named }), this.#base.home)
    this.#base.indexes.touch(root.path, path)
    this.#base.recordLater((records) =>
      records.remember(project, pathWithin(project, root.owner ?? project) || undefined),
    )
    return path
  }

  async edit(documents: ProjectDocuments, entry: Entry, revision: string, edit: Edit): Promise<void> {
    const root = documents.rootOf(entry)
    await this.#guard(root, entry.path)
    const { text, document } = documents.open(entry)
    if (revisionOf(text) !== revision) {
      throw new Error('The file changed on disk after you opened it. Copy your text, then open the document again.')
    }
    const edited = applyEdit(text, document, this.clean(edit))
    if (Buffer.byteLength(edited) > MAX_FILE_BYTES) throw new Error('A document can be at most 2 MB.')
    // Throws rather than save a file that could not be read back.
    parseDocument(edited, { name: entry.id, modifiedMs: 0 })
    await writeSharedFile(entry.path, edited, this.#base.home)
    this.#base.indexes.touch(root.path, entry.path)
  }

  async delete(documents: ProjectDocuments, entry: Entry): Promise<void> {
    const root = documents.rootOf(entry)
    await this.#guard(root, entry.path)
    await rm(entry.path)
    // Succeeds only on a folder that is now empty.
    if (dirname(entry.path) !== root.path) await rmdir(dirname(entry.path)).catch(() => undefined)
    this.#base.indexes.touch(root.path, entry.path)
  }

  /** The project's root, or else the workspace's own where the sandbox confines a session to that. */
  async #writableRoot(name: string): Promise<Root> {
    const [main, ...others] = this.#scope.roots
    try {
      await this.#guard(main, join(main.path, name))
      return main
    } catch (error) {
      const own = others.find(({ owner }) => owner === this.#scope.workspace)
      if (!own) throw error
      await this.#guard(own, join(own.path, name))
      return own
    }
  }
}
