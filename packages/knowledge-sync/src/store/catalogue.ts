import { resolve } from 'node:path'
import { Succession } from '../domain/succession.ts'
import type { Entry } from './entry.ts'

const catalogues = new WeakMap<readonly Entry[], Catalogue>()

/** What takes a pass over all of a project's entries, kept for as long as they do not change. */
export class Catalogue {
  readonly succession: Succession<Entry>
  readonly warned: Entry[]
  readonly #entries: readonly Entry[]
  readonly #bases: readonly string[]
  /** Of several copies with one id, the first by path. */
  readonly #byId = new Map<string, Entry>()

  private constructor(entries: readonly Entry[], bases: readonly string[]) {
    this.#entries = entries
    this.#bases = bases
    for (const entry of entries) {
      const copy = this.#byId.get(entry.id)
      if (!copy || entry.path < copy.path) this.#byId.set(entry.id, entry)
    }
    this.warned = entries.filter(({ warning }) => warning !== undefined)
    this.succession = new Succession(entries, (reference) => this.lookUp(reference)?.id ?? reference)
  }

  /** `bases` are the folders from which a relative path may start. */
  static of(entries: readonly Entry[], bases: readonly string[]): Catalogue {
    const known = catalogues.get(entries)
    if (known && known.#bases.join() === bases.join()) return known
    const made = new Catalogue(entries, bases)
    catalogues.set(entries, made)
    return made
  }

  /** By id, or else by path. */
  lookUp(reference: string): Entry | undefined {
    const byId = this.#byId.get(reference)
    if (byId || !/\.(?:md|markdown)$/i.test(reference)) return byId
    const paths = this.#bases.map((base) => resolve(base, reference))
    return this.#entries.find(({ path }) => paths.includes(path))
  }
}
