import { useState } from 'react'

function stored<T>(key: string): T | undefined {
  const text = sessionStorage.getItem(key)
  return text === null ? undefined : (JSON.parse(text) as { value: T }).value
}

/** State that outlives its view for as long as the browser tab, so that a person comes back to where they were. */
export function usePlace<T>(name: string, initial: T): [T, (value: T) => void] {
  const key = `dsh-context-kit/place/${name}`
  const [value, setValue] = useState(() => stored<T>(key) ?? initial)
  const keep = (next: T): void => {
    sessionStorage.setItem(key, JSON.stringify({ value: next }))
    setValue(next)
  }
  return [value, keep]
}
