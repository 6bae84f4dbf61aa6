import { join } from 'node:path'
import type { Redactor } from '@dsh-context-kit/core/redact'
import { redactorFor } from '@dsh-context-kit/core/redaction-settings'
import { isInside, locate } from '@dsh-context-kit/core/workspace'
import type { Place } from '@dsh-context-kit/core/workspace'
import { Tokenizer } from '@dsh-context-kit/search/tokenizer'
import { redactionOf } from '../config.ts'
import type { Config } from '../config.ts'
import { isSameProject } from '../domain/project-label.ts'
import type { ProjectLabel } from '../domain/project-label.ts'
import { Fingerprints } from './fingerprints.ts'
import { RootIndexes } from './root-indexes.ts'
import type { Contents, IndexOptions } from './root-index.ts'
import { ProjectLabels } from './project-labels.ts'
import { ProjectRecords } from './project-records.ts'
import { rootSetting, rootsOf } from './roots.ts'
import type { Root } from './roots.ts'
import { Settings } from './settings.ts'
import type { CurrentSettings } from './settings.ts'
import { ProjectDocuments } from './project-documents.ts'

/** Where a folder's documents are, under the settings of this moment. */
export interface Scope extends Place {
  settings: CurrentSettings
  redactor: Redactor
  roots: [Root, ...Root[]]
  /** Set under a shared root. */
  label?: ProjectLabel
}

/** The stores of one mounted row. Creating it touches no file. */
export class KnowledgeBase {
  /** The plugin's private folder. */
  readonly home: string
  readonly settings: Settings
  readonly records: ProjectRecords
  readonly indexes: RootIndexes
  readonly fingerprints: Fingerprints = new Fingerprints()
  readonly #tokenizer = new Tokenizer()
  readonly #labels = new ProjectLabels()
  readonly #failed: IndexOptions['failed']
  #recording: Promise<void> = Promise.resolve()

  constructor(home: string, row: Config, failed: IndexOptions['failed']) {
    this.home = home
    this.#failed = failed
    this.settings = new Settings(row, join(home, 'settings.json'))
    this.records = new ProjectRecords(join(home, 'projects'))
    this.indexes = new RootIndexes({ cacheFolder: join(home, 'cache'), tokenizer: this.#tokenizer, failed })
  }

  async scope(cwd: string): Promise<Scope> {
    const [place, settings] = await Promise.all([locate(cwd), this.settings.current()])
    const record = await this.records.read(place.project)
    const roots = rootsOf(rootSetting(settings.config.root), place, record?.workspaces ?? [])
    const label = roots[0].owner === undefined ? await this.#labels.of(place.project) : undefined
    return { ...place, settings, redactor: redactorFor(redactionOf(settings.config)), roots, label }
  }

  /** Changes a project's record in the background: that takes a lock, for which no turn may wait. */
  recordLater(change: (records: ProjectRecords) => Promise<void>): void {
    this.#recording = this.#recording
      .then(() => change(this.records))
      .catch((error: unknown) => this.#failed("could not update a project's record", error))
  }

  /** Resolves once the changes to records so far are on disk. */
  recorded(): Promise<void> {
    return this.#recording
  }

  async close(): Promise<void> {
    await Promise.all([this.#recording, this.indexes.close()])
  }

  /** Under a shared root, a document without a label belongs to every project. */
  async documents({ project, roots, label, redactor }: Scope): Promise<ProjectDocuments> {
    const contents = await Promise.all(roots.map((root) => this.#contentsOf(root, project)))
    const all = contents.reduce<Contents['entries']>((joined, { entries }) => joined.concat(entries), [])
    return new ProjectDocuments({
      project,
      roots,
      entries: label ? all.filter((entry) => !entry.project || isSameProject(entry.project, label)) : all,
      broken: contents.flatMap(({ broken }) => broken),
      tokenizer: this.#tokenizer,
      fingerprints: this.fingerprints,
      redactor,
    })
  }

  async #contentsOf({ path, owner }: Root, project: string): Promise<Contents> {
    // A root that cannot be resolved at all is left for the index to report.
    if (owner === undefined || (await isInside(project, path).catch(() => true)))
      return this.indexes.at(path).contents()
    const problem = 'It is a link that leads out of the project. To use that folder, set it as the root.'
    return { entries: [], broken: [{ path, stamp: '', problem }] }
  }
}
