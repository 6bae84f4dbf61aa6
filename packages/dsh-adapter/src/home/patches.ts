/** The host's patch files, read without running any of them. */
import { existsSync, readFileSync } from 'node:fs'
import { errorMessage } from '@dsh-context-kit/core/errors'
import { CORE_SCHEMA, defineScalarTag, loadAll, mergeTag } from 'js-yaml'

/** A row, or an operation on the row with that `id`. */
export interface PatchEntry {
  id?: string
  name?: string
  group?: boolean
  disabled?: unknown
  config?: unknown
  insert?: PatchEntry[]
}

/** Stands for a `!!js` expression, which only a host can work out. */
const COMPUTED = Symbol('computed')

export function readPatch(path: string): PatchEntry[] {
  if (!existsSync(path)) return []
  const schema = CORE_SCHEMA.withTags(
    mergeTag,
    defineScalarTag('tag:yaml.org,2002:js', { resolve: () => COMPUTED, identify: () => false }),
  )
  try {
    const entries = loadAll(readFileSync(path, 'utf8'), { schema })[0] ?? []
    if (Array.isArray(entries) && entries.every((entry) => typeof entry === 'object' && entry))
      return entries as PatchEntry[]
    throw new Error('Expected a list of entries')
  } catch (error) {
    // The parser goes on to quote the file, which may hold a key.
    throw new Error(`${path}: ${errorMessage(error).split('\n')[0]}`, { cause: error })
  }
}

/** `config` without the values that are `!!js` expressions, and the dotted keys of those. */
export function withoutComputed(config: unknown): { config: unknown; computed: string[] } {
  const computed: string[] = []
  const keep = (value: unknown, path: string[]): unknown => {
    if (value === COMPUTED) return void computed.push(path.join('.') || 'config')
    if (typeof value !== 'object' || value === null) return value
    const fields = Object.entries(value)
      .map(([key, field]) => [key, keep(field, [...path, key])] as const)
      .filter(([, field]) => field !== undefined)
    return Array.isArray(value) ? fields.map(([, field]) => field) : Object.fromEntries(fields)
  }
  return { config: keep(config, []), computed }
}

function membersOf({ group, config }: PatchEntry): PatchEntry[] {
  return group && Array.isArray(config) ? (config as PatchEntry[]) : []
}

/** The rows that `patches` leave, by the rules of the host's `applyEntryPatches`. A disabled group disables its rows. */
export function composeRows(patches: PatchEntry[]): PatchEntry[] {
  const top: PatchEntry[] = []
  const byId = new Map<string | undefined, PatchEntry>()
  const index = (row: PatchEntry): void => {
    if (row.id) byId.set(row.id, row)
    membersOf(row).forEach(index)
  }
  for (const { id, insert, name, ...overrides } of patches) {
    const target = byId.get(id)
    if (insert) {
      if (!id) top.push(...insert)
      else if (target?.group) target.config = [...membersOf(target), ...insert]
      insert.forEach(index)
    } else if (target && (!name || name === target.name)) Object.assign(target, overrides)
  }
  const flatten = (rows: PatchEntry[], off: boolean): PatchEntry[] =>
    rows.flatMap((row) => {
      const disabled = off || (Boolean(row.disabled) && row.disabled !== COMPUTED)
      return row.group ? flatten(membersOf(row), disabled) : [{ ...row, disabled }]
    })
  return flatten(top, false)
}
