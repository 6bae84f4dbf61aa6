const MAX_CHOICES = 1000

/**
 * How many documents have each tag or tool, the commonest first. Names that differ only in letter case are one, as they
 * are to a filter, under the spelling that most documents use.
 */
export function countNames(lists: readonly (readonly string[])[]): Map<string, number> {
  const counts = new Map<string, number>()
  const spellings = new Map<string, number>()
  for (const names of lists) {
    for (const name of names) spellings.set(name, (spellings.get(name) ?? 0) + 1)
    for (const key of new Set(names.map((name) => name.toLowerCase()))) counts.set(key, (counts.get(key) ?? 0) + 1)
  }
  const usual = new Map([...spellings].sort((a, b) => a[1] - b[1]).map(([name]) => [name.toLowerCase(), name]))
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MAX_CHOICES)
  return new Map(commonest.map(([key, count]) => [usual.get(key)!, count]))
}
