import { onAgentDisposed } from '@dsh-context-kit/dsh-adapter/server/agents'
import { registerCommand } from '@dsh-context-kit/dsh-adapter/server/commands'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import type { Health } from '@dsh-context-kit/dsh-adapter/server/health'
import { registerPromptSection } from '@dsh-context-kit/dsh-adapter/server/prompt'
import { promptSectionNames } from '@dsh-context-kit/dsh-adapter/server/prompt-assembly'
import { sessionInfo } from '@dsh-context-kit/dsh-adapter/server/session'
import type { HostAgent, HostSession } from '@dsh-context-kit/dsh-adapter/server/session'
import { liveSession } from '@dsh-context-kit/dsh-adapter/server/session-reads'
import { registerTool } from '@dsh-context-kit/dsh-adapter/server/tools'
import * as z from 'zod'
import type { Config } from '../config.ts'
import { checkRuleText, listRules, RuleBook, rulesSection } from '../domain/rules.ts'
import type { RuleAuthor, Rule } from '../domain/rules.ts'

const SECTION = 'session_policy_rules'
export const SECTIONS_DROPPED =
  "This session's preset (such as minimal) drops added prompt sections, so a rule cannot reach the model here."

const parameters = z.lazy(() =>
  z.strictObject({
    action: z.enum(['inject', 'show', 'clear']),
    text: z.string().optional().describe('The rule, for inject'),
  }),
)

interface Outcome {
  message: string
  /** Whether any rule is in the session's system prompt. */
  active: boolean
  rules: Rule[]
}

export async function rulesReach(ctx: HostContext, agent: HostAgent): Promise<boolean> {
  return (await promptSectionNames(ctx, agent)).includes(SECTION)
}

/** The session, then each live session above it in the chain of delegation. */
function delegationChain(ctx: HostContext, session: HostSession): string[] {
  const { isSubagent, parentId } = sessionInfo(session)
  const parent = isSubagent && parentId !== undefined ? liveSession(ctx, parentId) : undefined
  return [session.id, ...(parent ? delegationChain(ctx, parent) : [])]
}

function describeClearing(cleared: number, remaining: readonly Rule[]): string {
  const done =
    cleared === 0 ? 'There was no rule for you to clear.' : `${cleared === 1 ? 'Rule' : 'Both rules'} cleared.`
  if (remaining.length === 0) return done
  return `${done} A rule from the user or a parent session still applies; only its author can clear it.`
}

export function mountRules(ctx: HostContext, config: Config, health: Health): void {
  const book = new RuleBook()
  const rulesOf = ({ session }: HostAgent): Rule[] =>
    book.rulesOf(config.inheritRules ? delegationChain(ctx, session) : [session.id])

  async function act(
    agent: HostAgent,
    by: RuleAuthor,
    { action, text }: z.output<typeof parameters>,
  ): Promise<Outcome> {
    const reaches = await rulesReach(ctx, agent)
    const outcome = (describe: (rules: Rule[]) => string): Outcome => {
      const rules = rulesOf(agent)
      return { message: describe(rules), active: reaches && rules.length > 0, rules }
    }
    switch (action) {
      case 'inject': {
        const rule = checkRuleText(text, config.maxRuleLength)
        if (!reaches) throw new Error(`No rule was set. ${SECTIONS_DROPPED}`)
        book.set(agent.id, by, rule)
        health.worked('set a rule')
        return outcome((rules) => {
          const outranked = by === 'agent' && rules.some(({ author }) => author === 'user')
          const set = 'Rule set. It holds in this session from the next request until it is cleared or DSH restarts.'
          return outranked ? `${set} The user's rule is unchanged and comes first.` : set
        })
      }
      case 'clear': {
        const cleared = book.clear(agent.id, by)
        return outcome((rules) => describeClearing(cleared, rules))
      }
      case 'show':
        return outcome((rules) => {
          if (rules.length === 0) return `No rule is set.${reaches ? '' : ` ${SECTIONS_DROPPED}`}`
          return `${reaches ? 'In force in this session:' : `NOT in force. ${SECTIONS_DROPPED}`}\n\n${listRules(rules)}`
        })
    }
  }

  registerPromptSection(ctx, {
    name: SECTION,
    order: 100_000,
    text: (agent) => (agent ? rulesSection(rulesOf(agent)) : ''),
  })
  onAgentDisposed(ctx, (agent) => book.clear(agent.id, 'user'))
  registerTool(ctx, {
    name: 'session_rule',
    description:
      "Keep one hard rule in this session's system prompt. inject replaces your last rule, clear revokes it, show lists the rules. You cannot change the user's rule. Each change discards the prompt cache.",
    parameters,
    run: (args, { agent }) => act(agent, 'agent', args),
    render: ({ message }) => message,
  })
  registerCommand(ctx, {
    name: 'rule',
    description: 'Set a hard rule for this session, show it or clear it',
    hint: '<text> | show | clear',
    async run({ agent, input }) {
      const word = input.toLowerCase() || 'show'
      const action = word === 'show' || word === 'clear' ? word : 'inject'
      return (await act(agent, 'user', { action, text: input })).message
    },
  })
}
