import { join } from 'node:path'
import { isInside } from '@dsh-context-kit/core/files'
import { Tokenizer } from '@dsh-context-kit/search/tokenizer'
import type { Config } from '../config.ts'
import { isSameProject } from '../domain/project-label.ts'
import type { ProjectLabel } from '../domain/project-label.ts'
import { Fingerprints } from './fingerprints.ts'
import { Libraries } from './libraries.ts'
import type { Contents, LibraryOptions } from './library.ts'
import { locate, ProjectLabels } from './project.ts'
import type { Place } from './project.ts'
import { ProjectRecords } from './project-records.ts'
import { rootSetting, rootsOf } from './roots.ts'
import type { Root } from './roots.ts'
import { Settings } from './settings.ts'
import type { CurrentSettings } from './settings.ts'
import { Shelf } from './shelf.ts'

/** Where a folder's documents are, under the settings of this moment. */
export interface Scope extends Place {
  settings: CurrentSettings
  roots: [Root, ...Root[]]
  /** Set under a shared root. */
  label?: ProjectLabel
}

/** The stores of one mounted row. Creating it touches no file. */
export class KnowledgeBase {
  readonly settings: Settings
  readonly records: ProjectRecords
  readonly libraries: Libraries
  readonly fingerprints: Fingerprints = new Fingerprints()
  readonly #tokenizer = new Tokenizer()
  readonly #labels = new ProjectLabels()

  /** `home` is the plugin's private folder. */
  constructor(home: string, row: Config, failed: LibraryOptions['failed']) {
    this.settings = new Settings(row, join(home, 'settings.json'))
    this.records = new ProjectRecords(join(home, 'projects'))
    this.libraries = new Libraries({ cacheFolder: join(home, 'cache'), tokenizer: this.#tokenizer, failed })
  }

  async scope(cwd: string): Promise<Scope> {
    const [place, settings] = await Promise.all([locate(cwd), this.settings.current()])
    const record = await this.records.read(place.project)
    const roots = rootsOf(rootSetting(settings.config.root), place, record?.workspaces ?? [])
    const label = roots[0].owner === undefined ? await this.#labels.of(place.project) : undefined
    return { ...place, settings, roots, label }
  }

  /** Under a shared root, a document without a label belongs to every project. */
  async shelf({ project, roots, label }: Scope): Promise<Shelf> {
    const contents = await Promise.all(roots.map((root) => this.#contentsOf(root, project)))
    const all = contents.reduce<Contents['entries']>((joined, { entries }) => joined.concat(entries), [])
    return new Shelf({
      project,
      roots,
      entries: label ? all.filter((entry) => !entry.project || isSameProject(entry.project, label)) : all,
      broken: contents.flatMap(({ broken }) => broken),
      tokenizer: this.#tokenizer,
      fingerprints: this.fingerprints,
    })
  }

  async #contentsOf({ path, owner }: Root, project: string): Promise<Contents> {
    // A root that cannot be resolved at all is left for the library to report.
    if (owner === undefined || (await isInside(project, path).catch(() => true)))
      return this.libraries.at(path).contents()
    const problem = 'It is a link that leads out of the project. To use that folder, set it as the root.'
    return { entries: [], broken: [{ path, stamp: '', problem }] }
  }
}
