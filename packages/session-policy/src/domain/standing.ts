/** How each of the five plugins stands in a running host. */
import type { Wording } from '@dsh-context-kit/core/language'

export interface Standing {
  plugin: string
  state: 'working' | 'off' | 'not-installed' | 'failing'
  faults: Wording[]
  /** Rows that are on but did not start. */
  notStarted: string[]
  /** Rows that are off while another of the plugin's works. */
  partlyOff: string[]
}

interface Row {
  module: string
  isEnabled: boolean
}

/** Each plugin's rows, by the name under which they report, with the modules that they may be mounted from. */
const ROWS: Record<string, Record<string, string[]>> = {
  'codex-context': {
    'codex-context': ['codex-context', 'session-policy/codex-context'],
    'codex-context-tools': ['codex-context/tools', 'session-policy/codex-context/tools'],
  },
  'context-taxonomy': { 'context-taxonomy': ['context-taxonomy', 'session-policy/context-taxonomy'] },
  'call-trace': { 'call-trace': ['call-trace', 'session-policy/call-trace'] },
  'knowledge-sync': { 'knowledge-sync': ['knowledge-sync', 'session-policy/knowledge-sync'] },
  'session-policy': { 'session-policy': ['session-policy'], 'agent-rewind': ['session-policy/rewind'] },
}

/** `mounted` has an entry for each row that is running, with what its checks found. */
export function standingsOf(profile: readonly Row[], mounted: ReadonlyMap<string, Wording[]>): Standing[] {
  const rowsOf = (modules: string[]): Row[] =>
    profile.filter(({ module }) => modules.includes(module.replace('@dsh-context-kit/', '')))
  return Object.entries(ROWS).map(([plugin, rows]) => {
    const idle = Object.keys(rows).filter((row) => !mounted.has(row) && rowsOf(rows[row]!).length > 0)
    const notStarted = idle.filter((row) => rowsOf(rows[row]!).some(({ isEnabled }) => isEnabled))
    const isRunning = Object.keys(rows).some((row) => mounted.has(row))
    const found = Object.keys(rows).flatMap((row) => mounted.get(row) ?? [])
    const faults = [...new Map(found.map((fault) => [fault.en, fault])).values()]
    const isFailing = faults.length + notStarted.length > 0
    const state = isFailing ? 'failing' : isRunning ? 'working' : idle.length > 0 ? 'off' : 'not-installed'
    return {
      plugin,
      state,
      faults,
      notStarted,
      partlyOff: isRunning ? idle.filter((row) => !notStarted.includes(row)) : [],
    }
  })
}
