/** The exports of a client bundle. If one throws at load, the host replaces its whole page with an error. */
import type { Disposer, HostContext } from '../server/context.ts'
import { mountOnce } from '../server/mount-once.ts'
import { mountView } from './slots.ts'
import type { View } from './slots.ts'

/** A plugin's part of the page, as plain data, so that any bundle can carry it. */
export interface BrowserHalf {
  /** The name that its server half gives to `serveRpc`. */
  plugin: string
  /** CSS for the whole page; prefix its class names. */
  styles: string[]
  /** At most one for each slot and key. */
  views: View[]
}

export type ClientApply = (ctx: HostContext) => void

function addStyles({ plugin, styles }: BrowserHalf): Disposer {
  const element = document.createElement('style')
  // The host gives an untagged sheet to the next bundle that loads, and removes it with that one.
  element.dataset.plugin = `dsh-context-kit/${plugin}`
  element.textContent = styles.join('\n')
  document.head.append(element)
  return () => element.remove()
}

function report(error: unknown): void {
  console.error('DSH Context Kit could not start a view.', error)
}

function start(ctx: HostContext, half: BrowserHalf): void {
  const steps = [() => addStyles(half), ...half.views.map((view) => () => mountView(ctx, half.plugin, view))]
  mountOnce(ctx, `browser/${half.plugin}`, 0, () =>
    steps.flatMap((step) => {
      try {
        return step()
      } catch (error) {
        report(error)
        return []
      }
    }),
  )
}

/**
 * A bundle's `apply`. It starts `halves`, or those that a function picks, which may ask its server first
 * through `connectRpc`. A half that several bundles carry runs once.
 */
export function clientEntry(halves: BrowserHalf[] | ((ctx: HostContext) => Promise<BrowserHalf[]>)): ClientApply {
  const startAll = async (ctx: HostContext): Promise<void> => {
    for (const half of Array.isArray(halves) ? halves : await halves(ctx)) start(ctx, half)
  }
  // A nested injection that is never met is harmless; one that the bundle exports fails the page.
  return (ctx) => void ctx.inject(['slots', 'locale', 'connection'], (scope) => void startAll(scope).catch(report))
}
