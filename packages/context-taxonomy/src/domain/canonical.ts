import type { SystemSection } from '@dsh-context-kit/core/model-call'
import type { Piece } from './capture.ts'

export function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}

/** The request that `pieces` were taken from, indented and with sorted keys. `values` holds each piece's JSON. */
export function canonicalJson(pieces: readonly Piece[], values: readonly unknown[]): string {
  const valuesOf = (wanted: (piece: Piece) => boolean): unknown[] => values.filter((_, index) => wanted(pieces[index]!))
  const fields = valuesOf(({ kind, isMessage }) => !isMessage && (kind === 'options' || kind === 'unknown'))
  const system = valuesOf(({ kind, isMessage }) => !isMessage && kind === 'system') as SystemSection[]
  const tools = valuesOf(({ kind }) => kind === 'schema')
  const request = {
    ...Object.fromEntries(fields.flatMap((field) => Object.entries(field as object))),
    ...(system.length > 0 && { system: system.map(({ text }) => text).join('\n\n') }),
    ...(tools.length > 0 && { tools }),
    messages: valuesOf(({ isMessage }) => isMessage === true),
  }
  return JSON.stringify(request, sortKeys, 2)
}
