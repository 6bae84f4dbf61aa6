import { useRpc } from '@dsh-context-kit/dsh-adapter/browser/rpc'
import { useCurrentSession, useOpenSession, useSessionSummary } from '@dsh-context-kit/dsh-adapter/browser/sessions'
import { useQuery } from '@dsh-context-kit/ui/query'
import { useEffect, useState } from 'react'
import type { ReactElement } from 'react'
import type { Move, SessionChanges, UndoProtocol } from '../protocol.ts'
import { setKnownChanges } from './known-changes.ts'
import { MoveNotice } from './move-notice.tsx'

const POLL_MS = 1000

interface Watched extends SessionChanges {
  /** The move that had happened before this page looked. It is not followed. */
  earlierMove: string | undefined
}

/** Follows the open session to the new one that an undo or a rewind makes of it, and says there what was done. */
export function Watcher(): ReactElement | null {
  const rpc = useRpc<UndoProtocol>()
  const openSession = useOpenSession()
  const session = useCurrentSession()
  const [followed, setFollowed] = useState<Move & { isDismissed?: boolean }>()
  const { data } = useQuery<Watched>(
    session?.id,
    async (signal, previous) => {
      const next = await rpc('changes', { sessionId: session!.id, revision: previous?.revision }, signal)
      return next ? { ...next, earlierMove: previous ? previous.earlierMove : next.move?.sessionId } : previous!
    },
    { pollMs: POLL_MS, enabled: session !== undefined },
  )
  useEffect(() => setKnownChanges(data), [data])

  const move = data?.move
  const isNew = move !== undefined && ![data?.earlierMove, followed?.sessionId].includes(move.sessionId)
  const isListed = useSessionSummary(move?.sessionId) !== undefined
  useEffect(() => {
    if (!isNew || !isListed || session?.running) return
    setFollowed(move)
    openSession(move.sessionId)
  }, [isNew, isListed, session?.running, move, openSession])

  if (!followed || followed.isDismissed || followed.sessionId !== session?.id) return null
  return (
    <MoveNotice
      key={followed.sessionId}
      move={followed}
      dismiss={() => setFollowed({ ...followed, isDismissed: true })}
    />
  )
}
