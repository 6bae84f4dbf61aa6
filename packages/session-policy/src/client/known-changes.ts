/** What the open session's turns changed. The watcher fetches it once for all of their footers. */
import type { TurnClaims } from '@dsh-context-kit/dsh-adapter/browser/slots'
import { useSyncExternalStore } from 'react'
import type { SessionChanges } from '../protocol.ts'

let known: SessionChanges | undefined
const changes = new EventTarget()

function on(type: 'data' | 'claims'): (listener: () => void) => () => void {
  return (listener) => {
    changes.addEventListener(type, listener)
    return () => changes.removeEventListener(type, listener)
  }
}

const onData = on('data')

export function setKnownChanges(next: SessionChanges | undefined): void {
  const [before, after] = [known, next].map((one) => one?.turns.map(({ startedAt }) => startedAt).join())
  known = next
  changes.dispatchEvent(new Event('data'))
  if (before !== after) changes.dispatchEvent(new Event('claims'))
}

export function useKnownChanges(): SessionChanges | undefined {
  return useSyncExternalStore(onData, () => known)
}

export const claims: TurnClaims = {
  // The page does not know when a turn began until it has loaded that far back.
  has: (turn, startedAt) =>
    known?.turns.some((one) => one.turn === turn && (startedAt ?? one.startedAt) === one.startedAt) === true,
  subscribe: on('claims'),
}
