/** The rows of the running profile, whether or not they are mounted. */
import type { HostContext } from './context.ts'

export interface ProfileRow {
  /** The package, with its subpath. */
  module: string
  isEnabled: boolean
}

export interface Loader {
  entries(): Iterable<{ options: { name: string }; disabled: boolean }>
}

export function profileRows(ctx: HostContext): ProfileRow[] {
  const entries = (ctx.get('loader') as Loader | undefined)?.entries() ?? []
  return [...entries].map(({ options, disabled }) => ({ module: options.name, isEnabled: !disabled }))
}
