import { boundaryAt } from '@dsh-context-kit/core/text'
import { openFence } from '../domain/markdown.ts'

const PAGE_LENGTH = 30_000

/** Cuts long Markdown at line ends. A code block that is cut is opened again on the next page. */
export function markdownPages(text: string): string[] {
  const pages: string[] = []
  let reopened = ''
  for (let start = 0; start < text.length;) {
    const limit = boundaryAt(text, start + PAGE_LENGTH)
    const lineEnd = limit < text.length ? text.slice(start, limit).lastIndexOf('\n') + 1 : 0
    const end = lineEnd > PAGE_LENGTH / 2 ? start + lineEnd : limit
    const page = reopened + text.slice(start, end)
    const open = openFence(page)
    pages.push(page)
    reopened = open === undefined ? '' : `${open}\n`
    start = end
  }
  return pages
}
