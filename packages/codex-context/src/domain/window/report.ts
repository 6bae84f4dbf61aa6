/** What `/window` shows. */
import { fence, pageOf } from '@dsh-context-kit/core/text'
import type { Checkpoint } from '../checkpoint/checkpoint.ts'
import type { SectionName } from '../checkpoint/section.ts'
import { PERSON } from '../replies.ts'
import { checkpointFor, draftCut } from './draft.ts'
import type { DraftInput } from './draft.ts'
import { tokensUntilCut } from './policy.ts'

const SHOWN_CHECKPOINT_LENGTH = 12_000

export interface WindowReport {
  messages: number
  tokens: { active: number; carried: number; budget: number; stretch: number; fixed: number; untilCut: number }
  contextWindow: number | undefined
  /** What a cut now would put in its checkpoint. */
  kept: Checkpoint['sections']
  /** The one in view, or its start. */
  checkpoint: { seq: number; text: string; nextOffset: number | undefined } | undefined
}

export function reportWindow(input: DraftInput): WindowReport {
  const { history, nodes, assessment, settings } = input
  const { active, fixed, contextWindow } = assessment.load
  const { sections, carriedTokens } = checkpointFor(
    input,
    { hideCount: nodes.length, shorten: [], keptTokens: 0 },
    undefined,
    0,
  )
  const carried = Math.min(active, draftCut(input)?.carried ?? carriedTokens)
  const last = history.progress.lastCheckpoint
  const page = last && pageOf(last.text, 0, SHOWN_CHECKPOINT_LENGTH, history.edges)
  const { budget } = assessment
  const stretch = Math.max(0, budget - settings.targetActiveTokens)
  return {
    messages: nodes.length,
    tokens: { active, carried, budget, stretch, fixed, untilCut: Math.max(0, tokensUntilCut(assessment, { carried })) },
    contextWindow,
    kept: sections.filter(({ name }) => name !== 'rest'),
    checkpoint: page && { seq: last.seq, text: page.text, nextOffset: page.next },
  }
}

const REASONS: Record<SectionName, string> = {
  notes: 'Working notes: the agent or you wrote them to be kept',
  request: 'The current request and goal: it is the work in hand',
  pins: 'Pins: you asked for them',
  plan: 'The plan: you approved it',
  skills: 'Skills: they were loaded and still apply',
  running: 'Jobs and subagents: they have not been seen to end',
  todos: 'Todos: they are open',
  words: 'Your earlier messages: they may hold instructions',
  summary: 'A summary by a model',
  errors: 'Errors: they have not been seen to be fixed',
  replies: "The agent's last replies: your request may refer to them",
  notices: 'Messages from other sources: they may still matter',
  workingSet: 'The working set: lines of the files that the agent is reading and editing',
  otherFiles: 'A list of files: what was changed, and what must be read again',
  rest: 'How to find the rest',
}

export function renderWindow(
  { messages, tokens, contextWindow, kept, checkpoint }: WindowReport,
  auto: boolean,
): string {
  const n = (count: number): string => Math.round(count).toLocaleString('en')
  const { active, carried, budget, stretch, fixed, untilCut } = tokens
  return [
    `In view: ${messages} messages, about ${n(active)} tokens; ${n(active - carried)} of them count against the budget of ${n(budget)}.`,
    `The other ${n(carried)} are kept across cuts. The system prompt, tools and instructions add ${n(fixed)}.`,
    ...(contextWindow === undefined ? [] : [`The model's window is ${n(contextWindow)} tokens.`]),
    ...(stretch > 0
      ? [`The budget is ${n(stretch)} larger for now, because the agent fetched hidden text again.`]
      : []),
    auto ? `The next cut comes in about ${n(untilCut)} tokens.` : 'Automatic cuts are off.',
    ...(kept.length > 0 ? ['', 'Kept across cuts as of now, and why:'] : []),
    ...kept.map(({ name, tokens: size }) => `- ${REASONS[name]} (${n(size)} tokens)`),
    '',
    checkpoint
      ? `The current checkpoint, seq ${checkpoint.seq}:\n${fence(checkpoint.text)}`
      : 'Nothing has been hidden yet.',
    ...(checkpoint?.nextOffset ? [`The rest: ${PERSON.readOn(checkpoint.seq, checkpoint.nextOffset)}`] : []),
  ].join('\n')
}
