import { registerCommand } from '@dsh-context-kit/dsh-adapter/server/commands'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import type { Health } from '@dsh-context-kit/dsh-adapter/server/health'
import { registerPromptSection } from '@dsh-context-kit/dsh-adapter/server/prompt'
import { promptSectionNames } from '@dsh-context-kit/dsh-adapter/server/prompt-assembly'
import { logLength, readEvents, sessionInfo } from '@dsh-context-kit/dsh-adapter/server/session'
import type { HostAgent, HostSession } from '@dsh-context-kit/dsh-adapter/server/session'
import { delegationChain } from '@dsh-context-kit/dsh-adapter/server/session-reads'
import { registerTool } from '@dsh-context-kit/dsh-adapter/server/tools'
import type { Config } from '../config.ts'
import {
  checkRuleText,
  listRules,
  MAX_USER_RULES,
  obey,
  readRuleCommand,
  RULE_COMMAND,
  RULE_TOOL,
  ruleArguments,
  RuleReader,
  rulesInForce,
  rulesSection,
} from '../domain/rules.ts'
import type { Rule, RuleRequest, Rules } from '../domain/rules.ts'

const SECTION = 'session_policy_rules'
export const SECTIONS_DROPPED =
  "This session's preset (such as minimal) drops added prompt sections, so a rule cannot reach the model here."
const USAGE =
  '/rule <text> sets a rule, in place of the last one set that way. /rule add <text> keeps one more, /rule lists them, /rule remove <number> removes one and /rule clear all.'

interface Outcome {
  message: string
  /** Whether any rule is in the session's system prompt. */
  active: boolean
  rules: Rule[]
}

export async function rulesReach(ctx: HostContext, agent: HostAgent): Promise<boolean> {
  return (await promptSectionNames(ctx, agent)).includes(SECTION)
}

function count({ user, agent }: Rules): number {
  return user.length + Number(agent !== undefined)
}

function describeClearing(cleared: number, remaining: readonly Rule[]): string {
  const done =
    cleared === 0 ? 'There was no rule for you to clear.' : `${cleared === 1 ? 'Rule' : `${cleared} rules`} cleared.`
  if (remaining.length === 0) return done
  return `${done} A rule from the user or a parent session still applies; only its author can clear it.`
}

/** A command or call changes nothing itself. The host logs that it succeeded, and the rules are read from there. */
export function mountRules(ctx: HostContext, config: Config, health: Health): void {
  const readers = new WeakMap<HostSession, { reader: RuleReader; read: number }>()

  function ownRules(session: HostSession): Rules {
    const { isSubagent, inheritedEvents } = sessionInfo(session)
    // A forked subagent's log starts with its parent's, whose rules it cannot change.
    const { reader, read } = readers.get(session) ?? {
      reader: new RuleReader(),
      read: isSubagent ? inheritedEvents : 0,
    }
    for (const event of readEvents(session, read)) reader.add(event)
    readers.set(session, { reader, read: logLength(session) })
    return reader.rules
  }

  const inForce = (session: HostSession, own: Rules = ownRules(session)): Rule[] =>
    rulesInForce(own, delegationChain(ctx, session).slice(1).map(ownRules), config.inheritRules)

  async function act(agent: HostAgent, by: Rule['author'], request: RuleRequest): Promise<Outcome> {
    const reaches = await rulesReach(ctx, agent)
    const before = ownRules(agent.session)
    const after = obey(before, by, request)
    const rules = inForce(agent.session, after)
    const listed = rules.length === 0 ? 'No rule is set.' : listRules(rules, by === 'user')
    const outcome = (message: string): Outcome => ({ message, active: reaches && rules.length > 0, rules })
    switch (request.action) {
      case 'inject':
      case 'add': {
        checkRuleText(request.text, config.maxRuleLength)
        if (!reaches) throw new Error(`No rule was set. ${SECTIONS_DROPPED}`)
        if (after.user.length > MAX_USER_RULES)
          throw new Error(`You have ${MAX_USER_RULES} rules already. Remove one with /rule remove <number>.`)
        health.worked('set a rule')
        const set = 'Rule set. It holds in this session from the next request until it is cleared.'
        if (by === 'agent')
          return outcome(rules[0]!.author === 'user' ? `${set} The user's rule is unchanged and comes first.` : set)
        const replaced =
          count(after) === count(before) ? ' It replaces your last one; /rule add <text> keeps several.' : ''
        return outcome(`${set}${replaced}\n\n${listed}`)
      }
      case 'remove':
        if (count(after) === count(before)) throw new Error(`You have no rule ${request.number}.\n\n${listed}`)
        return outcome(`Rule ${request.number} removed.\n\n${listed}`)
      case 'clear':
        return outcome(describeClearing(count(before) - count(after), rules))
      case 'help':
        return outcome(USAGE)
      case 'show':
        if (rules.length === 0) return outcome(reaches ? listed : `${listed} ${SECTIONS_DROPPED}`)
        return outcome(`${reaches ? 'In force in this session:' : `NOT in force. ${SECTIONS_DROPPED}`}\n\n${listed}`)
    }
  }

  registerPromptSection(ctx, {
    name: SECTION,
    order: 100_000,
    text: (agent) => (agent ? rulesSection(inForce(agent.session)) : ''),
  })
  registerTool(ctx, {
    name: RULE_TOOL,
    description:
      "Keep one hard rule in this session's system prompt. inject replaces your last rule, clear revokes it, show lists the rules. You cannot change the user's rules. Each change discards the prompt cache.",
    parameters: ruleArguments,
    run: ({ action, text = '' }, { agent }) => act(agent, 'agent', action === 'inject' ? { action, text } : { action }),
    render: ({ message }) => message,
  })
  registerCommand(ctx, {
    name: RULE_COMMAND,
    description: 'Set hard rules for this session, show them or remove them',
    hint: '<text> | add <text> | remove <number> | show | clear',
    run: async ({ agent, input }) => (await act(agent, 'user', readRuleCommand(input))).message,
  })
}
