import { useAction, useQuery } from '@dsh-context-kit/ui/query'
import type { Query } from '@dsh-context-kit/ui/query'
import { useMemo, useState } from 'react'
import type { Listing } from '../domain/reports.ts'

export interface GrowingListing<Page> extends Query<Page> {
  loadMore: () => void
}

/** A listing's first page, with the rows of later pages added as they are asked for. */
export function useListing<Page extends Listing<unknown>>(
  key: unknown,
  load: (offset: number, signal?: AbortSignal) => Promise<Page>,
): GrowingListing<Page> {
  const query = useQuery<Page>(key, (signal) => load(0, signal), { keepPrevious: true })
  const first = query.data
  const [grown, setGrown] = useState<{ first: Page; all: Page }>()
  const data = useMemo(() => (grown && grown.first === first ? grown.all : first), [first, grown])
  const more = useAction(async () => {
    if (!first || data?.next === undefined || query.loading) return
    const page = await load(data.next)
    setGrown({ first, all: { ...page, rows: [...data.rows, ...page.rows] } })
  })
  return {
    ...query,
    // The rows of another key must not stand in for an answer that failed.
    data: query.error === undefined ? data : undefined,
    error: query.error ?? more.error,
    loadMore: more.run,
  }
}
