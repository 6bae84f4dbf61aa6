import { STATUSES } from './call.ts'
import { parseSince } from './filter.ts'
import type { CallFilter } from './filter.ts'

export interface TraceRequest {
  action: 'list' | 'stats' | 'clear' | 'help'
  scope: 'session' | 'workspace' | 'all'
  limit?: number
  filter: CallFilter
}

export const USAGE = `/trace [stats] [session|workspace|all] [count] [status] [tool:NAME] [since:2h] [text or "quoted text"]
/trace clear [session|workspace|all]
Statuses: ${STATUSES.join(', ')}.`

const ACTIONS = ['stats', 'clear', 'help'] as const
const SCOPES = ['session', 'workspace', 'all'] as const

/** Words may come in any order and letter case. Those that mean nothing else are searched for. */
export function parseCommandLine(input: string, now: number): TraceRequest {
  const request: TraceRequest = { action: 'list', scope: 'session', filter: {} }
  const text: string[] = []
  for (const [index, [typed, quoted]] of [...input.matchAll(/["“]([^"”]*)["”]|\S+/g)].entries()) {
    const word = typed.toLowerCase().replace(/^--/, '')
    const [, key, value = ''] = /^(tool|name|since)[:=](.+)$/.exec(word) ?? []
    // Only as the first word, so that searching for "npm cache clear" deletes nothing.
    const action = ACTIONS.find((name) => name === word && (index === 0 || name === 'stats'))
    const scope = SCOPES.find((name) => name === word)
    const status = STATUSES.find((name) => name === word.replace(/^status[:=]|s$/g, ''))
    if (action && request.action === 'list') request.action = action
    else if (scope) request.scope = scope
    else if (status) request.filter.status = status
    else if (/^[1-9]\d*$/.test(word)) request.limit = Number(word)
    else if (key === 'since') request.filter.since = parseSince(value, now)
    else if (key) request.filter.name = value
    else text.push(quoted ?? typed)
  }
  if (text.length > 0) request.filter.query = text.join(' ')
  if (request.action === 'clear' && (request.limit || Object.keys(request.filter).length > 0)) {
    throw new Error(`clear takes only a scope. Nothing was deleted.\n${USAGE}`)
  }
  return request
}
