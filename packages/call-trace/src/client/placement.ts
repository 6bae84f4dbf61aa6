/** Where the panel is, which the browser remembers. */
import type { Edge } from '@dsh-context-kit/dsh-adapter/browser/docking'
import { useState, useSyncExternalStore } from 'react'

type Position = Edge | 'floating'

interface Stored {
  position: Position
  /** Docked at the right. */
  width: number
  /** Docked at the bottom. */
  height: number
  /** Of the floating panel, from the window's edges. */
  top: number
  right: number
}

export interface Placement extends Stored {
  /** Those that the window has room for. */
  positions: Position[]
  /** The least and the greatest size along the docked edge's axis. */
  range: [number, number]
  choose: (position: Position) => void
  /** Moves the floating panel, or a docked one's free edge. */
  moveBy: (x: number, y: number) => void
}

const KEY = 'dsh-context-kit.call-trace.placement'
const DEFAULTS: Stored = { position: 'right', width: 420, height: 340, top: 84, right: 16 }
const MIN_WIDTH = 340
const MIN_HEIGHT = 200
/** What a docked panel leaves to the conversation. */
const PAGE_WIDTH = 520
const PAGE_HEIGHT = 320
export const FLOATING_WIDTH = 440

const clamp = (value: number, least: number, most: number): number => Math.round(Math.max(least, Math.min(most, value)))

function stored(): Stored {
  try {
    return { ...DEFAULTS, ...(JSON.parse(localStorage.getItem(KEY) ?? '{}') as Partial<Stored>) }
  } catch {
    return DEFAULTS
  }
}

function onResize(listener: () => void): () => void {
  window.addEventListener('resize', listener)
  return () => window.removeEventListener('resize', listener)
}

/** What was chosen is fitted to the window, and comes back when the window has room again. */
export function usePlacement(): Placement {
  const [chosen, setChosen] = useState(stored)
  const windowWidth = useSyncExternalStore(onResize, () => window.innerWidth)
  const windowHeight = useSyncExternalStore(onResize, () => window.innerHeight)
  const positions: Position[] =
    windowWidth >= MIN_WIDTH + PAGE_WIDTH ? ['right', 'bottom', 'floating'] : ['bottom', 'floating']
  const position = positions.includes(chosen.position) ? chosen.position : 'bottom'
  const range: Placement['range'] =
    position === 'right'
      ? [MIN_WIDTH, windowWidth - PAGE_WIDTH]
      : [MIN_HEIGHT, Math.max(MIN_HEIGHT, windowHeight - PAGE_HEIGHT)]
  const fitted = {
    width: clamp(chosen.width, ...range),
    height: clamp(chosen.height, ...range),
    top: clamp(chosen.top, 0, windowHeight - MIN_HEIGHT),
    right: clamp(chosen.right, 0, windowWidth - FLOATING_WIDTH),
  }
  const change = (fields: Partial<Stored>): void => {
    localStorage.setItem(KEY, JSON.stringify({ ...chosen, ...fields }))
    setChosen({ ...chosen, ...fields })
  }
  return {
    ...fitted,
    position,
    positions,
    range,
    choose: (next) => change({ position: next }),
    moveBy(x, y) {
      if (position === 'right') change({ width: fitted.width - x })
      else if (position === 'bottom') change({ height: fitted.height - y })
      else change({ top: fitted.top + y, right: fitted.right - x })
    },
  }
}
