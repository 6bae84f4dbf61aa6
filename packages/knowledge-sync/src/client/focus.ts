import { useEffect, useRef } from 'react'
import type { RefObject } from 'react'

/** Spread it on a control that takes the focus when the focused one goes. Of several in view, the last does. */
export const REFUGE = { 'data-refuge': '' }

/** Keeps the keyboard inside `container` when its focused control is removed or hidden. */
export function useFocusRefuge(container: RefObject<HTMLElement>): void {
  useEffect(() => {
    const element = container.current!
    let focused: Element | undefined
    const isShown = (candidate: Element): boolean => candidate.getClientRects().length > 0
    const remember = ({ target }: Event): void => void (focused = target as Element)
    const observer = new MutationObserver(() => {
      const { activeElement, body } = document
      if (!focused || isShown(focused) || (activeElement !== body && activeElement !== focused)) return
      ;[...element.querySelectorAll<HTMLElement>('[data-refuge]')].findLast(isShown)?.focus()
    })
    element.addEventListener('focusin', remember)
    observer.observe(element, { subtree: true, childList: true, attributeFilter: ['hidden'] })
    return () => {
      element.removeEventListener('focusin', remember)
      observer.disconnect()
    }
  }, [container])
}

/** Gives the ref for a form. After each `failure`, the field that was refused is focused and brought into view. */
export function useRefusedField(failure: unknown): RefObject<HTMLFormElement> {
  const form = useRef<HTMLFormElement>(null)
  useEffect(() => {
    const field = form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')
    field?.focus()
    field?.parentElement?.scrollIntoView({ block: 'nearest' })
  }, [failure])
  return form
}
