/** What the model and the log are told of a request about rules. */
import { say } from './refusals.ts'
import { listRules } from './rules.ts'
import type { Rule, RulesOutcome } from './rules.ts'

function describeClearing(cleared: number, remaining: readonly Rule[]): string {
  const done =
    cleared === 0 ? 'There was no rule for you to clear.' : `${cleared === 1 ? 'Rule' : `${cleared} rules`} cleared.`
  if (remaining.length === 0) return done
  return `${done} A rule from the user or a parent session still applies; only its author can clear it.`
}

export function renderRules({ change, rules, reaches }: RulesOutcome, by: Rule['author']): string {
  const listed = rules.length === 0 ? 'No rule is set.' : listRules(rules, by === 'user')
  const dropped = say('sectionsDropped').en
  switch (change.kind) {
    case 'set': {
      const set = 'Rule set. It holds in this session from the next request until it is cleared.'
      if (by === 'agent')
        return rules[0]!.author === 'user' ? `${set} The user's rule is unchanged and comes first.` : set
      return `${set}${change.lost ? ' It replaces your last one; /rule add <text> keeps several.' : ''}\n\n${listed}`
    }
    case 'removed':
      return `Rule ${change.number} removed.\n\n${listed}`
    case 'cleared':
      return describeClearing(change.count, rules)
    case 'none':
      if (rules.length === 0) return reaches ? listed : `${listed} ${dropped}`
      return `${reaches ? 'In force in this session:' : `NOT in force. ${dropped}`}\n\n${listed}`
  }
}
