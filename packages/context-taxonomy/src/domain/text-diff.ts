import { boundaryAt } from '@dsh-context-kit/core/text'
import { diffArrays } from 'diff'
import type { DiffLine } from './reports.ts'

const CONTEXT_LINES = 2
const MAX_LINE_LENGTH = 2000
/** Past this, finding the shortest diff would hold up the host; the differing middle is shown as replaced. */
const MAX_EDITS = 1000
const MAX_DIFF_MS = 200

/** A very long line counts as several, so that a page of lines is bounded. */
function linesOf(text: string): string[] {
  if (text === '') return []
  return text.split('\n').flatMap((line) => {
    const parts: string[] = []
    let start = 0
    do {
      const end = boundaryAt(line, start + MAX_LINE_LENGTH)
      parts.push(line.slice(start, end))
      start = end
    } while (start < line.length)
    return parts
  })
}

function lines(type: DiffLine['type'], texts: readonly string[]): DiffLine[] {
  return texts.map((text) => ({ type, text }))
}

/** The changed lines with a little around them. A `gap` stands for unchanged lines, and its text is their count. */
export function diffText(before: string, after: string): DiffLine[] {
  const [old, next] = [linesOf(before), linesOf(after)]
  const shorter = Math.min(old.length, next.length)
  let head = 0
  while (head < shorter && old[head] === next[head]) head++
  let tail = 0
  while (tail < shorter - head && old.at(-1 - tail) === next.at(-1 - tail)) tail++
  const [removed, added] = [old.slice(head, old.length - tail), next.slice(head, next.length - tail)]

  const middle = diffArrays(removed, added, { maxEditLength: MAX_EDITS, timeout: MAX_DIFF_MS })?.flatMap((part) =>
    lines(part.added ? 'added' : part.removed ? 'removed' : 'same', part.value),
  ) ?? [...lines('removed', removed), ...lines('added', added)]
  const all = [...lines('same', old.slice(0, head)), ...middle, ...lines('same', old.slice(old.length - tail))]

  const shown: DiffLine[] = []
  all.forEach((line, index) => {
    const around = all.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1)
    const last = shown.at(-1)
    if (around.some(({ type }) => type !== 'same')) shown.push(line)
    else if (last?.type === 'gap') last.text = String(Number(last.text) + 1)
    else shown.push({ type: 'gap', text: '1' })
  })
  return shown
}
