import { useLayoutEffect, useState } from 'react'

/** The host moves and replaces the composer without telling anyone, so it is measured again this often. */
const MEASURE_EVERY_MS = 250

function measure(): number {
  const seat = document.querySelector('[data-composer-seat]')?.getBoundingClientRect()
  const gap = seat ? window.innerHeight - seat.bottom : Number.POSITIVE_INFINITY
  // In a new session the composer is in the middle of the page, and the bottom is free.
  return seat && gap < seat.height / 2 ? Math.round(gap + seat.height) : 0
}

/** How many pixels at the bottom of the window the composer takes, for an overlay to stay above it. */
export function useComposerClearance(): number {
  const [clearance, setClearance] = useState(0)
  useLayoutEffect(() => {
    setClearance(measure())
    const timer = setInterval(() => setClearance(measure()), MEASURE_EVERY_MS)
    return () => clearInterval(timer)
  }, [])
  return clearance
}
