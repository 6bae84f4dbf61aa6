import type { Metadata } from './document.ts'

type Linked = Pick<Metadata, 'id' | 'type' | 'created' | 'supersedes'>

/** Which document replaces which. Only the newer one records the link, so the older file is never rewritten. */
export class Succession<D extends Linked> {
  readonly #successors = new Map<string, D[]>()

  /** `idOf` resolves what a document may write in place of an id, such as a path. */
  constructor(documents: readonly D[], idOf: (reference: string) => string = (id) => id) {
    for (const document of documents) {
      if (!document.supersedes) continue
      for (const id of document.supersedes.map(idOf)) {
        if (id === document.id) continue
        const known = this.#successors.get(id)
        if (known) known.push(document)
        else this.#successors.set(id, [document])
      }
    }
  }

  /** The newest replacement. What replaces a turn also replaces the summary that was made of it. */
  successorOf(document: D): D | undefined {
    const sources = document.type === 'distilled' ? (document.supersedes ?? []) : []
    const corrections = sources
      .flatMap((id) => this.#successors.get(id) ?? [])
      .filter(({ type }) => type !== 'distilled')
    return [...(this.#successors.get(document.id) ?? []), ...corrections]
      .sort((a, b) => a.created.localeCompare(b.created))
      .at(-1)
  }

  /** `ranked` with every document's successors above it, whether or not they matched the query. */
  order(ranked: readonly D[], accept: (document: D) => boolean): D[] {
    const ordered = new Set<D>()
    for (const document of ranked) {
      const chain = new Set<D>()
      for (let link: D | undefined = document; link && !chain.has(link); link = this.successorOf(link)) chain.add(link)
      for (const link of [...chain].reverse()) if (accept(link)) ordered.add(link)
    }
    return [...ordered]
  }
}
