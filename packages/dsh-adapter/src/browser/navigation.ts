/** Leading a person from one view to another. They may be in different bundles, so they meet on the window. */
import type { Target } from '@dsh-context-kit/core/card'
import { useEffect, useRef } from 'react'
import type { Disposer } from '../server/context.ts'
import { useEnvironment } from './view-context.ts'

const RETRY_MS = 50
const ATTEMPTS = 100

const keyOf = (view: string): string => `dsh-context-kit/show/${view}`

/** Opens a view, which finds `target` waiting when it mounts. */
export function showView(view: string, target: Target): void {
  sessionStorage.setItem(keyOf(view), JSON.stringify(target))
  window.dispatchEvent(new Event(keyOf(view)))
}

export function onShowView(view: string, listener: () => void): Disposer {
  window.addEventListener(keyOf(view), listener)
  return () => window.removeEventListener(keyOf(view), listener)
}

/** Calls `show` once for each `showView` of the view that this component is in. */
export function useShownTarget(show: (target: Target) => void): void {
  const { view } = useEnvironment()
  const latest = useRef(show)
  useEffect(() => void (latest.current = show))
  useEffect(() => {
    const take = (): void => {
      const waiting = sessionStorage.getItem(keyOf(view))
      sessionStorage.removeItem(keyOf(view))
      if (waiting !== null) latest.current(JSON.parse(waiting) as Target)
    }
    take()
    return onShowView(view, take)
  }, [view])
}

/** The host offers no way to its tabs and settings but a click, once the control is there. */
function press(selector: string, label: string, attemptsLeft: number = ATTEMPTS): void {
  setTimeout(() => {
    const control = [...document.querySelectorAll<HTMLElement>(selector)].find(
      ({ textContent }) => textContent === label,
    )
    if (control) {
      control.click()
      control.focus()
    } else if (attemptsLeft > 1) press(selector, label, attemptsLeft - 1)
  }, RETRY_MS)
}

export function selectTab(label: string): void {
  press('[role="tab"]:not([data-kit-view] *)', label)
}

export function openSettings(label: string): void {
  document.querySelector<HTMLElement>('button:has([data-slot="settings.trigger"])')?.click()
  press('[role="dialog"] nav button', label)
}
