import { useState } from 'react'

const kept = new Map<string, unknown>()

/** State that outlives its component: the host unmounts a Settings section at any click outside it. */
export function useKeptState<T>(key: string): [T | undefined, (value: T | undefined) => void] {
  const [value, setValue] = useState(kept.get(key) as T | undefined)
  const keep = (next: T | undefined): void => {
    if (next === undefined) kept.delete(key)
    else kept.set(key, next)
    setValue(next)
  }
  return [value, keep]
}
