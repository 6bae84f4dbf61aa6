/** Loading and changing a server's data from a component. */
import { wordingOf } from '@dsh-context-kit/core/errors'
import type { Wording } from '@dsh-context-kit/core/language'
import { useLanguage } from '@dsh-context-kit/dsh-adapter/browser/locale'
import { useCallback, useEffect, useRef, useState } from 'react'

export interface Query<T> {
  data: T | undefined
  /** Why the latest attempt failed. Earlier data stays. */
  error: string | undefined
  /** True until the first answer for this key. */
  loading: boolean
  refresh: () => void
}

export interface QueryOptions {
  /** Asks again this long after each answer, while the page is visible. */
  pollMs?: number
  /** Set it to false to ask nothing, as for a closed panel. */
  enabled?: boolean
  /** Keeps showing the last key's data while the next loads, as for a search box. */
  keepPrevious?: boolean
}

interface Answer<T> {
  identity: string
  data?: T
  error?: Wording
}

/**
 * Runs `load` whenever the JSON of `key` changes, one request at a time, and drops answers for an earlier key.
 * `load` gets the last data for this key; returning that same value renders nothing.
 */
export function useQuery<T>(
  key: unknown,
  load: (signal: AbortSignal, previous: NoInfer<T> | undefined) => Promise<T>,
  { pollMs, enabled = true, keepPrevious = false }: QueryOptions = {},
): Query<T> {
  const language = useLanguage()
  const identity = JSON.stringify([key])
  const [answer, setAnswer] = useState<Answer<T>>()
  const [attempt, setAttempt] = useState(0)
  const latest = useRef({ load, answer })
  useEffect(() => void (latest.current = { load, answer }))

  useEffect(() => {
    if (!enabled) return undefined
    const controller = new AbortController()
    const { signal } = controller
    let last = latest.current.answer?.identity === identity ? latest.current.answer : undefined
    let timer: ReturnType<typeof setTimeout> | undefined
    const ask = async (): Promise<void> => {
      const next: Answer<T> = { identity, data: last?.data }
      try {
        next.data = await latest.current.load(signal, last?.data)
      } catch (error) {
        next.error = wordingOf(error)
      }
      if (signal.aborted) return
      if (!last || next.data !== last.data || next.error?.en !== last.error?.en) setAnswer((last = next))
      if (pollMs !== undefined) timer = setTimeout(askWhenVisible, pollMs)
    }
    const askWhenVisible = (): void => {
      if (document.hidden) document.addEventListener('visibilitychange', askWhenVisible, { once: true, signal })
      else void ask()
    }
    void ask()
    return () => {
      controller.abort()
      clearTimeout(timer)
    }
  }, [identity, enabled, pollMs, attempt])

  const current = answer?.identity === identity
  return {
    data: current || keepPrevious ? answer?.data : undefined,
    error: current ? answer.error?.[language] : undefined,
    loading: enabled && !current,
    refresh: useCallback(() => setAttempt((count) => count + 1), []),
  }
}

export interface Action<Args extends unknown[]> {
  /** Does nothing while an earlier run is pending. */
  run: (...args: Args) => void
  pending: boolean
  /** What was thrown, and its message. */
  failure: unknown
  error: string | undefined
  reset: () => void
}

/** Something that the user starts, such as saving, with its progress and its error. */
export function useAction<Args extends unknown[]>(perform: (...args: Args) => Promise<unknown>): Action<Args> {
  const [{ pending = false, failure, error }, setState] = useState<{
    pending?: boolean
    failure?: unknown
    error?: Wording
  }>({})
  const language = useLanguage()
  const run = (...args: Args): void => {
    if (pending) return
    setState({ pending: true })
    perform(...args).then(
      () => setState({}),
      (thrown: unknown) => setState({ failure: thrown, error: wordingOf(thrown) }),
    )
  }
  return { run, pending, failure, error: error?.[language], reset: () => setState({ pending }) }
}

/** `value`, once it has stopped changing for `delayMs`. */
export function useDebounced<T>(value: T, delayMs: number = 150): T {
  const [settled, setSettled] = useState(value)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs)
    return () => clearTimeout(timer)
  }, [value, delayMs])
  return settled
}
