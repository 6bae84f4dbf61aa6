/** Finding and reading the YAML block of a Markdown file, as people really write it. */
import { FAILSAFE_SCHEMA, loadAll, YAMLException } from 'js-yaml'

const MAX_FRONT_MATTER_LENGTH = 64 * 1024

const OPENING = /^((?:[^\n]*\n){0,6}?)[ \t]*---[ \t]*\n/
const CLOSING = /^[ \t]*(?:---|\.\.\.)[ \t]*(?:\n|$)/m
const ANY_KEY = /^[ \t]*["']?[\w-]+["']?[ \t]*:(?:\s|$)/
const OWN_KEY = /^[ \t]*["']?(?:format|id|title|tags|type|created)["']?[ \t]*:/im

export interface Parts {
  /** The YAML between the two `---` lines, if there is any. */
  yaml?: string
  /** The line of the file on which `yaml` starts. */
  yamlLine?: number
  /** Everything else, with any lines that stood above the block. */
  markdown: string
}

/** Takes text with `\n` line ends. A `---` that opens no block of keys is a horizontal rule. */
export function splitFrontMatter(text: string): Parts {
  const [opening, above = ''] = OPENING.exec(text) ?? []
  if (opening === undefined || /```|~~~/.test(above)) return { markdown: text }
  const rest = text.slice(opening.length)
  const closing = CLOSING.exec(rest)
  const yaml = rest.slice(0, closing?.index)
  const firstLine = /^[ \t]*[^#\s].*/m.exec(yaml)?.[0] ?? ''
  const atTop = above.trim() === ''
  const isBlock = atTop
    ? OWN_KEY.test(closing ? yaml : firstLine) || (closing && (ANY_KEY.test(firstLine) || yaml.trim() === ''))
    : closing && ANY_KEY.test(firstLine) && OWN_KEY.test(yaml)
  if (!isBlock) return { markdown: text }
  if (!closing) throw new Error('The front matter has no closing --- line.')
  const markdown = (atTop ? '' : above) + rest.slice(closing.index + closing[0].length)
  return { yaml, yamlLine: opening.split('\n').length, markdown }
}

/** The block's values by lowercase key. Every scalar stays text, so a title of `1.10` or `007` is kept as typed. */
export function readFields({ yaml = '', yamlLine = 1 }: Parts): Map<string, unknown> {
  if (yaml.length > MAX_FRONT_MATTER_LENGTH) throw new Error('The front matter is longer than 64 KB.')
  let fields: unknown
  try {
    // Text pasted from a web page has no-break spaces, which YAML does not take for spaces.
    fields = loadAll(yaml.replaceAll('\u00a0', ' '), { schema: FAILSAFE_SCHEMA })[0] || {}
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    const line = yamlLine + Math.min(error.mark?.line ?? 0, yaml.split('\n').length - 2)
    throw new Error(`The front matter is not valid YAML at line ${line}: ${error.reason}.`, { cause: error })
  }
  if (typeof fields !== 'object' || Array.isArray(fields)) throw new Error('The front matter is not a list of keys.')
  return new Map(Object.entries(fields!).map(([key, value]) => [key.toLowerCase(), value]))
}
