import { configSchema } from '../../src/config.ts'
import { documentId } from '../../src/domain/naming.ts'
import { Finder } from '../../src/store/finder.ts'
import { writeGuard } from '../../src/host/write-guard.ts'
import { DocumentWriter } from '../../src/store/document-writer.ts'
import { KnowledgeBase } from '../../src/store/knowledge-base.ts'

/** The plugin's stores as a session in `cwd` uses them, without a host. */
export function openStore(home: string, cwd: string, config = {}) {
  const base = new KnowledgeBase(home, configSchema.parse(config), (_, error) => {
    throw error
  })
  const finder = new Finder(base)
  const search = (query: string, options = {}) => finder.search(cwd, { query, limit: 5, ...options })
  async function writer() {
    const scope = await base.scope(cwd)
    return new DocumentWriter(base, scope, writeGuard(undefined, scope.project))
  }
  return {
    base,
    search,
    titles: async (query: string, options = {}) => (await search(query, options)).hits.map(({ title }) => title),
    read: (id: string, offset = 0) => finder.read(cwd, id, offset),
    save: async (title: string, parts = {}) => {
      const created = '2026-03-14T09:30:00.000Z'
      const blank = { session: 'session-1', type: 'note' as const, tags: [], tools: [], files: [], body: 'Text.' }
      return (await writer()).create({ ...blank, id: documentId(created, title), title, created, ...parts })
    },
  }
}
