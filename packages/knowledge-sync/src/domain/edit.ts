/** Applies an edit to a file's text, leaving every other byte as its author saved it. */
import { splitFrontMatter } from './front-matter.ts'
import type { Parts } from './front-matter.ts'
import { HEADING } from './parse.ts'
import { escapeMarkdown, toYaml } from './serialize.ts'
import type { Edit } from './serialize.ts'

/** In the text with `\n` line ends and no BOM. */
interface Splice {
  start: number
  end: number
  text: string
}

type Block = NonNullable<Parts['block']>

/** The least that turns `before`, which stands at `at`, into `after`. */
function difference(at: number, before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length)
  let head = 0
  while (head < shorter && before[head] === after[head]) head++
  let tail = 0
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  return { start: at + head, end: at + before.length - tail, text: after.slice(head, after.length - tail) }
}

function entryPattern({ syntax, text }: Block, key: string): RegExp {
  const indent = /^([ \t]*)[^#\s]/m.exec(text)?.[1] ?? ''
  return syntax === 'toml'
    ? new RegExp(`^(?<!^\\[[^]*)[ \\t]*${key}[ \\t]*=[ \\t]*(?:\\[[^\\]]*\\].*|.*)\\n`, 'im')
    : new RegExp(`^${indent}["']?${key}["']?[ \\t]*:.*\\n(?:\\n*${indent}[ \\t\\]-].*\\n)*`, 'im')
}

/** The entry with more items, in the style that it has, if it is a list. */
function extended({ syntax }: Block, entry: string, added: readonly string[]): string | undefined {
  const items = added.map((item) =>
    syntax === 'toml' || !/^\p{L}[\p{L}\p{N}_/-]*$/u.test(item) ? JSON.stringify(item) : item,
  )
  const bullet = syntax === 'yaml' && /^[ \t]*- /m.exec(entry)?.[0]
  if (bullet) return entry + items.map((item) => `${bullet}${item}\n`).join('')
  const inline = /^([^#\n]*\[.*[^\s,])([ \t]*\][ \t]*(?:#.*)?\n)$/.exec(entry)
  return inline ? `${inline[1]}, ${items.join(', ')}${inline[2]}` : undefined
}

/** `added` are the items that a list gains, if that is all that happens to it. */
function setField(block: Block, key: string, value: string | string[], added?: string[]): Splice {
  const match = entryPattern(block, key).exec(block.text)
  const indent = /^([ \t]*)[^#\s]/m.exec(block.text)?.[1] ?? ''
  const line = block.syntax === 'toml' ? `${key} = ${JSON.stringify(value)}\n` : indent + toYaml({ [key]: value })
  if (match) return difference(block.start + match.index, match[0], (added && extended(block, match[0], added)) ?? line)
  // In TOML, a key at the end would belong to the last table.
  const start = block.start + (block.syntax === 'toml' ? 0 : block.text.length)
  return { start, end: start, text: line }
}

function splicesFor(text: string, before: Edit, edit: Edit): Splice[] {
  const { block, end } = splitFrontMatter(text)
  const splices: Splice[] = []
  if (edit.tags.join('\n') !== before.tags.join('\n')) {
    const isExtended = before.tags.every((tag, index) => edit.tags[index] === tag)
    const added = isExtended ? edit.tags.slice(before.tags.length) : undefined
    splices.push(
      block
        ? setField(block, 'tags', edit.tags, added)
        : { start: 0, end: 0, text: `---\n${toYaml({ tags: edit.tags })}---\n\n` },
    )
  }

  // A body is what the file ends with, unless it has control characters or stands on both sides of the block.
  const bodyEnd = Math.max(end, text.trimEnd().length)
  const isAtEnd = text.slice(0, bodyEnd).endsWith(before.body)
  const bodyStart = isAtEnd ? bodyEnd - before.body.length : end
  if (edit.title !== before.title) {
    const above =
      block &&
      text
        .slice(0, block.start)
        .replace(/[^\n]*\n$/, '')
        .trim() !== ''
        ? 0
        : end
    const headingAt = above + Math.max(0, text.slice(above).search(/\S/))
    const heading = headingAt < bodyStart ? HEADING.exec(text.slice(headingAt)) : null
    const written = heading?.[1] ?? heading?.[2]
    if (written) splices.push(difference(headingAt + heading![0].indexOf(written), written, escapeMarkdown(edit.title)))
    if (block && (!written || entryPattern(block, 'title').test(block.text)))
      splices.push(setField(block, 'title', edit.title))
    else if (!written) splices.push({ start: 0, end: 0, text: `# ${escapeMarkdown(edit.title)}\n\n` })
  }
  const body = edit.body.replace(/\r\n?/g, '\n').trimEnd()
  if (body !== before.body) {
    const lead = before.body === '' && bodyStart > end ? '\n\n' : ''
    const old = text.slice(bodyStart, bodyEnd)
    splices.push(
      isAtEnd || block === undefined ? difference(bodyStart, old, lead + body) : wholeAround(text, block, end, body),
    )
  }
  return splices
}

/** The editor shows what stood above the block as part of the body, so only what follows that is put below it. */
function wholeAround(text: string, block: Block, end: number, body: string): Splice {
  const above = text
    .slice(0, block.start)
    .replace(/[^\n]*\n$/, '')
    .trimStart()
  return difference(end, text.slice(end).trimEnd(), body.startsWith(above) ? body.slice(above.length) : body)
}

export function applyEdit(original: string, before: Edit, edit: Edit): string {
  const bom = original.startsWith('\uFEFF') ? '\uFEFF' : ''
  let result = original.slice(bom.length)
  const text = result.replace(/\r\n?/g, '\n')
  const ending = /\r\n?|\n/.exec(result)?.[0] ?? '\n'
  const pairs = [...result.matchAll(/\r\n/g)].map(({ index }, count) => index - count)
  const inOriginal = (offset: number): number => offset + pairs.filter((at) => at < offset).length
  const lastFirst = splicesFor(text, before, edit)
    .sort((a, b) => a.start - b.start)
    .reverse()
  for (const { start, end, text: inserted } of lastFirst)
    result = result.slice(0, inOriginal(start)) + inserted.replaceAll('\n', ending) + result.slice(inOriginal(end))
  return (bom + result).toWellFormed()
}
