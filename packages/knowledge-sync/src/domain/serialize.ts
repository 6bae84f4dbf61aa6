import { dump } from 'js-yaml'
import { FORMAT_VERSION } from './document.ts'
import type { KnowledgeDocument } from './document.ts'
import { splitFrontMatter } from './front-matter.ts'

export type Edit = Pick<KnowledgeDocument, 'title' | 'tags' | 'body'>

/** Text that Markdown shows exactly as it is. An underscore inside a word means nothing there. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*[\]<&~]|(?<![a-z\d])_|_(?![a-z\d])|#$/gi, '\\$&')
}

function toYaml(fields: Record<string, unknown>): string {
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
  })
  return `---\n${yaml}---\n\n${toMarkdown(document)}`.toWellFormed()
}

/** Replaces one top-level key, leaving the other keys and the comments as their author wrote them. */
function withField(yaml: string, key: string, value: unknown): string {
  const indent = /^([ \t]*)[^#\s]/m.exec(yaml)?.[1] ?? ''
  const entry = new RegExp(`^${indent}["']?${key}["']?[ \\t]*:.*\\n(?:\\n*${indent}[ \\t\\]-].*\\n)*`, 'im')
  const line = indent + toYaml({ [key]: value })
  return entry.test(yaml) ? yaml.replace(entry, () => line) : yaml + line
}

/** The text of a file after an edit. It keeps its line ends, and gains front matter only to hold tags. */
export function applyEdit(text: string, before: Edit, edit: Edit): string {
  let { yaml } = splitFrontMatter(text.replace(/\r\n?/g, '\n'))
  if (edit.tags.join('\n') !== before.tags.join('\n')) yaml = withField(yaml ?? '', 'tags', edit.tags)
  if (yaml !== undefined && edit.title !== before.title) yaml = withField(yaml, 'title', edit.title)
  const edited = `${yaml === undefined ? '' : `---\n${yaml}---\n\n`}${toMarkdown(edit)}`.toWellFormed()
  return edited.replace(/\r?\n/g, text.includes('\r\n') ? '\r\n' : '\n')
}
