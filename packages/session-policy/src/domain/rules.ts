import { fence } from '@dsh-context-kit/core/text'

export type RuleAuthor = 'user' | 'agent'

export interface Rule {
  author: RuleAuthor
  text: string
  /** Set in a session that delegated to this one, which alone can change it. */
  inherited: boolean
}

/** At most one rule by each author for each live session. */
export class RuleBook {
  readonly #sessions = new Map<string, Partial<Record<RuleAuthor, string>>>()

  set(sessionId: string, author: RuleAuthor, text: string): void {
    this.#sessions.set(sessionId, { ...this.#sessions.get(sessionId), [author]: text })
  }

  /** An agent clears its own rule; a person clears both. Returns how many went. */
  clear(sessionId: string, by: RuleAuthor): number {
    const before = this.rulesOf([sessionId]).length
    const { user } = this.#sessions.get(sessionId) ?? {}
    this.#sessions.delete(sessionId)
    if (by === 'agent' && user !== undefined) this.set(sessionId, 'user', user)
    return before - this.rulesOf([sessionId]).length
  }

  /** The rules of a session, strongest first. `lineage` is its id, then those of the sessions that it inherits from. */
  rulesOf(lineage: readonly string[]): Rule[] {
    return (['user', 'agent'] as const).flatMap((author) =>
      lineage.toReversed().flatMap((id) => {
        const text = this.#sessions.get(id)?.[author]
        return text === undefined ? [] : [{ author, text, inherited: id !== lineage[0] }]
      }),
    )
  }
}

export function checkRuleText(input: string | undefined, maxLength: number): string {
  const text = input?.trim().toWellFormed() ?? ''
  if (!/[^\s\p{Cf}\p{Cc}]/u.test(text))
    throw new Error('The rule is blank. Give its text, or use "clear" to revoke one.')
  if (text.length > maxLength) {
    throw new Error(
      `The rule has ${text.length} characters and the limit is ${maxLength}. Shorten it; nothing was changed.`,
    )
  }
  return text
}

/** The fence keeps one rule's text from passing for another rule. */
export function listRules(rules: readonly Rule[]): string {
  return rules
    .map(
      ({ author, inherited, text }) =>
        `Set by the ${author}${inherited ? ' in a parent session' : ''}:\n${fence(text)}`,
    )
    .join('\n\n')
}

export function rulesSection(rules: readonly Rule[]): string {
  if (rules.length === 0) return ''
  const preamble =
    'Hard rules for this session. Obey them in every step. A rule set by the agent never overrides the user or the instructions above.'
  return `${preamble}\n\n${listRules(rules)}`
}
