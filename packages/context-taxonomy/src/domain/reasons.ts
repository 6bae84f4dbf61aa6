/** What a person did that made a request diverge, where the part that changed tells. */
import type { Piece } from './capture.ts'

export type Reason = 'cut' | 'rule' | 'plan' | 'tools' | 'address' | 'persona' | 'plugin'

const BY_SECTION = new Map<string, Reason>([
  ['session_policy_rules', 'rule'],
  ['plan:policy', 'plan'],
  ['app:web-surface', 'address'],
  ['deployment:persona', 'persona'],
  ['codex_context_hint', 'plugin'],
  ['knowledge_sync_hint', 'plugin'],
])

export function reasonOf({ kind, name, declares, guides }: Piece): Reason | undefined {
  if (kind === 'checkpoint') return 'cut'
  if (kind === 'schema' || declares || guides !== undefined) return 'tools'
  return kind === 'system' ? BY_SECTION.get(name) : undefined
}
