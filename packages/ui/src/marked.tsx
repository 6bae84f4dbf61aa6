import type { ReactElement } from 'react'

/** `marks` are the starts and ends of matches, in order. */
export function Marked({ text, marks = [] }: { text: string; marks?: readonly (readonly number[])[] }): ReactElement {
  const edges = [0, ...marks.flat()]
  const parts = edges.map((from, at) => text.slice(from, edges[at + 1]))
  return <>{parts.map((part, at) => (at % 2 ? <mark key={at}>{part}</mark> : part))}</>
}
