import { secretEdges } from '@dsh-context-kit/core/excerpts'
import type { Redactor } from '@dsh-context-kit/core/redact'
import { clipLine, fence } from '@dsh-context-kit/core/text'
import { estimateTokens } from '@dsh-context-kit/core/tokens'
import type { Progress, Quote } from '../history/progress.ts'
import { renderNotes } from '../notes.ts'
import { fairShare, fitText, takeWithin, tokensUpTo } from './fit.ts'

export const RETRIEVAL_HINT =
  'Nothing was lost. search_history finds hidden text, and read_history returns an entry exactly as it was. Look there before you guess or repeat work.'

const TITLE =
  '## Checkpoint\nEarlier messages were hidden to keep the context small. Fenced text is quoted from them. Carry on with the work.'
const SUMMARY_HEADING = '## Summary of the hidden messages'

/** Each section's tokens as a share of the budget, with a floor so that small budgets still give a usable checkpoint. */
const ALLOWANCE = {
  task: { share: 0.2, floor: 400 },
  currentRequest: { share: 0.12, floor: 300 },
  earlierRequests: { share: 0.05, floor: 400 },
  todos: { share: 0.02, floor: 200 },
  files: { share: 0.012, floor: 120 },
  failure: { share: 0.005, floor: 80 },
  reply: { share: 0.006, floor: 80 },
}
const LARGEST_SCALED_BUDGET = 100_000
/** An earlier request is listed only if at least this much of it fits. */
const MIN_QUOTE_TOKENS = 100
const QUOTE_FRAME_TOKENS = 10

export interface CheckpointInput {
  progress: Progress
  redactor: Redactor
  notes: string | undefined
  /** Whether a message will be out of sight after the cut. */
  isHidden: (seq: number) => boolean
  budget: number
  retrievalHint: string
  summary?: string
}

type Quoter = (quote: Quote, maxTokens: number, label?: string) => string

function section(heading: string, blocks: string[]): string {
  return blocks.length === 0 ? '' : [`## ${heading}`, ...blocks].join('\n')
}

function boundedList(items: string[], maxTokens: number): string[] {
  const lines = takeWithin(items, maxTokens, (item) => estimateTokens(clipLine(item, 300)) + 2)
  const more = items.length > lines.length ? [`- and ${items.length - lines.length} more`] : []
  return [...lines.map((item) => `- ${clipLine(item, 300)}`), ...more]
}

/** Newest first. A repeated "continue" is listed once, so that it cannot crowd out a correction. */
function* distinctNewestFirst(requests: Quote[]): Generator<Quote> {
  const seen = new Set<string>()
  for (const request of requests.toReversed()) {
    if (!seen.has(request.text)) yield request
    seen.add(request.text)
  }
}

/** As many as fit, oldest first. Long ones are shortened before short ones are dropped. */
function quoteEarlierRequests(requests: Quote[], maxTokens: number, quote: Quoter): string[] {
  const size = ({ text }: Quote): number => tokensUpTo(text, maxTokens)
  const listed = takeWithin(
    distinctNewestFirst(requests),
    maxTokens,
    (request) => Math.min(size(request), MIN_QUOTE_TOKENS) + QUOTE_FRAME_TOKENS,
  )
  const share = fairShare(listed.map(size), maxTokens - listed.length * QUOTE_FRAME_TOKENS)
  return listed.map((request) => quote(request, share)).reverse()
}

/**
 * The text that stands in for the hidden messages. It is rebuilt from the log at each cut, never from
 * the previous checkpoint, so it neither grows nor decays with the number of cuts.
 */
export function renderCheckpoint({
  progress,
  redactor,
  notes,
  isHidden,
  budget,
  retrievalHint,
  summary,
}: CheckpointInput): string {
  const allow = (part: keyof typeof ALLOWANCE): number =>
    Math.max(ALLOWANCE[part].floor, Math.floor(ALLOWANCE[part].share * Math.min(budget, LARGEST_SCALED_BUDGET)))
  const quote: Quoter = ({ seq, text }, maxTokens, label = '') =>
    `seq ${seq}${label}:\n${fence(fitText(text, seq, maxTokens, secretEdges(redactor)))}`
  const hidden = (quotes: Quote[]): Quote[] => quotes.filter(({ seq }) => isHidden(seq))

  const followUps = progress.requests.slice(1)
  const openTodos = progress.todos.filter(({ status }) => status !== 'completed')
  const lastReply = progress.replies.findLast(({ seq }) => isHidden(seq))
  const earlierSummary = summary === undefined ? progress.summarySeq : undefined

  return [
    notes === undefined ? '' : renderNotes(notes),
    TITLE,
    section(
      'Original task',
      hidden(progress.requests.slice(0, 1)).map((task) => quote(task, allow('task'))),
    ),
    section('Latest user messages, oldest first; later ones override earlier ones', [
      ...quoteEarlierRequests(hidden(followUps.slice(0, -1)), allow('earlierRequests'), quote),
      ...hidden(followUps.slice(-1)).map((request) => quote(request, allow('currentRequest'))),
    ]),
    summary === undefined ? '' : `${SUMMARY_HEADING}\n${fence(summary)}`,
    section(
      'Open todos',
      boundedList(
        openTodos.map(({ status, content }) => `[${status}] ${redactor.text(content)}`),
        allow('todos'),
      ),
    ),
    section(
      'Files changed by file tools, latest first',
      boundedList([...progress.changedFiles].reverse(), allow('files')),
    ),
    section(
      'Recent errors, possibly fixed since',
      progress.failures.map((failure) => quote(failure, allow('failure'), `, ${failure.call}`)),
    ),
    section('Your last hidden reply', lastReply ? [quote(lastReply, allow('reply'))] : []),
    section(
      'The rest',
      [retrievalHint, earlierSummary === undefined ? '' : `An earlier summary is at seq ${earlierSummary}.`].filter(
        Boolean,
      ),
    ),
  ]
    .filter(Boolean)
    .join('\n\n')
    .toWellFormed()
}
