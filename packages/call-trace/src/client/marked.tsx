import type { ReactElement } from 'react'
import type { Excerpt } from '../domain/excerpt.ts'

export function Marked({ text, marks }: Excerpt): ReactElement {
  const edges = [0, ...marks.flat()]
  const parts = edges.map((from, at) => text.slice(from, edges[at + 1]))
  return <>{parts.map((part, at) => (at % 2 ? <mark key={at}>{part}</mark> : part))}</>
}
