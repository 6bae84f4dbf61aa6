/** A card as text for a terminal. Nothing in the card can move the cursor, set a colour or reorder a line. */
import { styleText } from 'node:util'
import { present } from '@dsh-context-kit/core/card'
import type { Block, Card, Row, Tone } from '@dsh-context-kit/core/card'
import { withoutControls } from '@dsh-context-kit/core/terminal'
import widthOf from 'fast-string-width'

type Style = Parameters<typeof styleText>[0]

const TONES: Record<Tone, Style> = { neutral: 'dim', info: 'cyan', success: 'green', warning: 'yellow', danger: 'red' }
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g

/** `text` with tabs and line feeds as its only controls. */
export function inert(text: string): string {
  return withoutControls(text).replace(DIRECTION_CONTROLS, '').replace(/\r\n?/g, '\n')
}

function oneLine(text: string): string {
  return inert(text).replace(/[\t\n]+/g, ' ')
}

function indented(text: string, prefix: string): string {
  return text
    .split('\n')
    .map((line) => (prefix + line).trimEnd())
    .join('\n')
}

function table({ columns, rows, figuresFrom = Infinity }: Extract<Block, { type: 'table' }>): string {
  const lines = (columns.some(Boolean) ? [columns, ...rows] : rows).map((cells) => cells.map(oneLine))
  const widths: number[] = []
  for (const cells of lines) cells.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, widthOf(cell))))
  const padded = (cell: string, at: number): string => {
    const room = ' '.repeat(widths[at]! - widthOf(cell))
    return at >= figuresFrom ? room + cell : cell + room
  }
  return lines
    .map((cells) => cells.map(padded).join('  ').trimEnd())
    .map((line, at) => (at === 0 && lines.length > rows.length ? styleText('dim', line) : line))
    .join('\n')
}

function marked({ text, marks = [] }: NonNullable<Row['excerpt']>): string {
  const edges = [0, ...marks.flat()]
  const parts = edges.map((from, at) => inert(text.slice(from, edges[at + 1])))
  return parts.map((part, at) => (at % 2 ? styleText(['bold', 'underline'], part) : part)).join('')
}

function list(rows: Row[]): string {
  const badgeWidth = rows.reduce((widest, { badge }) => Math.max(widest, widthOf(oneLine(badge?.text ?? ''))), 0)
  const lines = rows.map(({ title, badge, facts = [], excerpt, depth = 0 }) => {
    const label = oneLine(badge?.text ?? '')
    const margin = ' '.repeat(badgeWidth && badgeWidth + 2)
    const start = (badge ? styleText(TONES[badge.tone], label) : '') + margin.slice(widthOf(label))
    const branch = depth > 0 ? `${'  '.repeat(depth - 1)}↳ ` : ''
    const quiet = facts.length > 0 ? `  ${styleText('dim', oneLine(facts.join(' · ')))}` : ''
    const below = excerpt?.text && indented(marked(excerpt), `${margin}${'  '.repeat(depth + 1)}`)
    return present(start + branch + oneLine(title) + quiet, below).join('\n')
  })
  return lines.join('\n')
}

function blockText(block: Block): string {
  switch (block.type) {
    case 'heading':
      return styleText('bold', oneLine(block.text))
    case 'text':
      return block.tone ? styleText(TONES[block.tone], inert(block.text)) : inert(block.text)
    case 'quote':
      return present(block.summary && oneLine(block.summary), indented(inert(block.text).trimEnd(), '  ')).join('\n')
    case 'table':
      return table(block)
    case 'list':
      return list(block.rows)
    case 'chart':
      return ''
  }
}

/** In colour only where standard output is a terminal that wants it. */
export function cardText({ title, blocks }: Card): string {
  const parts = blocks.map((block) => {
    const text = blockText(block)
    return text && text + (block.type === 'heading' ? '\n' : '\n\n')
  })
  return `${`${styleText('bold', oneLine(title))}\n\n${parts.join('')}`.trimEnd()}\n`
}

/** `JSON.stringify` leaves some controls as they are. */
export function jsonText(data: unknown): string {
  const escape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`
  return `${JSON.stringify(data ?? null, null, 2)
    .replace(/[\x7f-\x9f]/g, escape)
    .replace(DIRECTION_CONTROLS, escape)}\n`
}
