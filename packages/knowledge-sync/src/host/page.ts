import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { sandboxPolicy } from '@dsh-context-kit/dsh-adapter/server/sandbox'
import { listWorkspaces } from '@dsh-context-kit/dsh-adapter/server/workspaces'
import type { Input, OpenDocument, SettingsView, Status, WorkspaceChoice } from '../protocol.ts'
import { DocumentWriter, revisionOf } from '../store/document-writer.ts'
import type { KnowledgeBase, Scope } from '../store/knowledge-base.ts'
import { assertUsableRoot, rootSetting } from '../store/roots.ts'
import type { Listing } from '../store/project-documents.ts'
import { writeGuard } from './write-guard.ts'

const PAGE_SIZE = 25
const MAX_CHOICES = 100
const MAX_PROBLEMS = 50

function commonest<T>(items: readonly T[], namesOf: (item: T) => readonly string[]): string[] {
  const counts = new Map<string, number>()
  for (const item of items) for (const name of namesOf(item)) counts.set(name, (counts.get(name) ?? 0) + 1)
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_CHOICES)
    .map(([name]) => name)
}

/** Answers the Knowledge section of the settings. */
export class Page {
  readonly #ctx: HostContext
  readonly #base: KnowledgeBase

  constructor(ctx: HostContext, base: KnowledgeBase) {
    this.#ctx = ctx
    this.#base = base
  }

  /** The page's own workspaces, then the projects that only headless runs have worked in. */
  async workspaces(): Promise<WorkspaceChoice[]> {
    await this.#base.recorded()
    const listed = listWorkspaces(this.#ctx)
    const others = (await this.#base.records.directories()).filter((path) =>
      listed.every((known) => known.path !== path),
    )
    return [...listed, ...others.sort().map((path) => ({ path, title: basename(path) }))].filter(({ path }) =>
      existsSync(path),
    )
  }

  async status({ workspace }: Input<'status'>): Promise<Status> {
    await this.#base.recorded()
    const scope = await this.#scope(workspace)
    const documents = await this.#base.documents(scope)
    const counts = { raw: 0, note: 0, distilled: 0 }
    for (const { type } of documents.entries) counts[type]++
    const problems = documents.problems()
    return {
      root: scope.roots[0].path,
      counts,
      tags: commonest(documents.entries, ({ tags }) => tags),
      tools: commonest(documents.entries, ({ tools }) => tools),
      skipped: (await this.#base.records.read(scope.project))?.skipped ?? {},
      problems: problems.slice(0, MAX_PROBLEMS),
      problemCount: problems.length,
    }
  }

  /** A search has one page: its best hits. */
  async list({ workspace, query, page, ...filter }: Input<'list'>): Promise<Listing & { pages: number }> {
    const documents = await this.#base.documents(await this.#scope(workspace))
    if (query !== '') return { ...(await documents.search(query, filter, PAGE_SIZE)), pages: 1 }
    const listing = await documents.list(filter, page * PAGE_SIZE, PAGE_SIZE)
    return { ...listing, pages: Math.ceil(listing.total / PAGE_SIZE) }
  }

  async read({ workspace, id }: Input<'read'>): Promise<OpenDocument> {
    const documents = await this.#base.documents(await this.#scope(workspace))
    const entry = documents.find(id)
    const file = documents.open(entry)
    const { body, warning } = file.document
    return { ...(await documents.describe(entry, file)), body, warning, revision: revisionOf(file.text) }
  }

  async edit({ workspace, id, revision, ...edit }: Input<'edit'>): Promise<void> {
    const scope = await this.#scope(workspace)
    const documents = await this.#base.documents(scope)
    await this.#writer(scope).edit(documents, documents.find(id), revision, edit)
  }

  async delete({ workspace, id }: Input<'delete'>): Promise<void> {
    const scope = await this.#scope(workspace)
    const documents = await this.#base.documents(scope)
    await this.#writer(scope).delete(documents, documents.find(id))
  }

  async settings(): Promise<SettingsView> {
    return { ...(await this.#base.settings.current()), defaultRoot: rootSetting(undefined) }
  }

  async configure({ values }: Input<'configure'>): Promise<SettingsView> {
    const config = this.#base.settings.merge(values)
    if (typeof values.root === 'string') {
      await assertUsableRoot(
        rootSetting(config.root),
        (await this.workspaces()).map(({ path }) => path),
      )
    }
    await this.#base.settings.save(config)
    return this.settings()
  }

  async #scope(workspace: string): Promise<Scope> {
    const isListed = ({ path }: WorkspaceChoice): boolean => path === workspace
    if (!listWorkspaces(this.#ctx).some(isListed) && !(await this.workspaces()).some(isListed)) {
      throw new Error(`${workspace} is not one of this DSH's workspaces.`)
    }
    return this.#base.scope(workspace)
  }

  /** Under the policy that a new session in the project would have. */
  #writer(scope: Scope): DocumentWriter {
    const policy = sandboxPolicy(this.#ctx)
    return new DocumentWriter(
      this.#base,
      scope,
      writeGuard(policy && { ...policy, workspaceRoot: scope.project }, scope.project),
    )
  }
}
