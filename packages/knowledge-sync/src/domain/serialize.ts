import { dump } from 'js-yaml'
import { FORMAT_VERSION } from './document.ts'
import type { KnowledgeDocument } from './document.ts'

export type Edit = Pick<KnowledgeDocument, 'title' | 'tags' | 'body'>

/** Text that Markdown shows exactly as it is. An underscore inside a word means nothing there. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*[\]<&~]|(?<![a-z\d])_|_(?![a-z\d])|#$/gi, '\\$&')
}

export function toYaml(fields: Record<string, unknown>): string {
  // Short lists read best on one line; paths get a line each, which also keeps diffs small.
  const flowLevel = (key: string): number => (key === 'files' || key === 'fingerprints' ? -1 : 1)
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => dump({ [key]: value }, { lineWidth: -1, flowLevel: flowLevel(key) }))
    .join('')
}

function toMarkdown({ title, body }: Edit): string {
  return `# ${escapeMarkdown(title)}\n\n${body.trimEnd()}\n`
}

export function serializeDocument(document: KnowledgeDocument): string {
  const { id, title, session, turn, type, created, tags, tools, files, fingerprints, supersedes, project } = document
  const fields = { format: FORMAT_VERSION, id, title, session, turn, type, created, tags, tools, files }
  const yaml = toYaml({
    ...fields,
    fingerprints: fingerprints && Object.keys(fingerprints).length > 0 ? fingerprints : undefined,
    supersedes: supersedes?.length ? supersedes : undefined,
    project,
    author: document.author,
    branch: document.branch,
    commit: document.commit,
  })
  return `---\n${yaml}---\n\n${toMarkdown(document)}`.toWellFormed()
}
