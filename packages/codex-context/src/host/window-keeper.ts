import { estimateTokens } from '@dsh-context-kit/core/tokens'
import type { StepPosition } from '@dsh-context-kit/dsh-adapter/server/agent-loop'
import { commitCut } from '@dsh-context-kit/dsh-adapter/server/compaction'
import type { CutOwner, CutRecord } from '@dsh-context-kit/dsh-adapter/server/compaction'
import { complete } from '@dsh-context-kit/dsh-adapter/server/completion'
import { assertKnownFormat } from '@dsh-context-kit/dsh-adapter/server/log-format'
import type { HostSession } from '@dsh-context-kit/dsh-adapter/server/session'
import { readWindow, standingMessages } from '@dsh-context-kit/dsh-adapter/server/window'
import { hintText } from '../config.ts'
import { TEMPLATE_AUTHOR } from '../domain/history/history.ts'
import { RETRIEVAL_HINT } from '../domain/window/checkpoint.ts'
import { ConversationMeter } from '../domain/window/conversation.ts'
import { draftCut } from '../domain/window/draft.ts'
import type { Draft, DraftInput } from '../domain/window/draft.ts'
import { totalTokens } from '../domain/window/plan.ts'
import { assess, isWorthwhile } from '../domain/window/policy.ts'
import type { Trigger } from '../domain/window/policy.ts'
import { renderTranscript, SUMMARY_INSTRUCTIONS, SummaryAllowance } from '../domain/window/summary.ts'
import type { Services } from './services.ts'

export interface CutOutcome {
  hiddenMessages: number
  before: number
  after: number
  summarySeq: number
}

type AuthoredDraft = Draft & Partial<Pick<CutRecord, 'author'>>

/** The share of the window that the summariser is given to read, and the most in any window. */
const TRANSCRIPT_SHARE = 0.5
const MAX_TRANSCRIPT_TOKENS = 100_000

/** Keeps one session's window within its budget. */
export class WindowKeeper {
  readonly #services: Services
  readonly #session: HostSession
  readonly #meter = new ConversationMeter()
  readonly #summaries = new SummaryAllowance()
  #overflow = { request: '', retries: 0 }

  constructor(services: Services, session: HostSession) {
    this.#services = services
    this.#session = session
  }

  async beforeStep({ turn, signal }: StepPosition, incoming: string[]): Promise<void> {
    this.#summaries.countStep()
    const input = this.#survey('step', estimateTokens(incoming.join('\n')))
    const { assessment } = input
    if (!assessment.due || assessment.load.active === 0) return

    const template = draftCut(input)
    if (!template || !isWorthwhile(assessment, template.tokens.after)) {
      if (assessment.load.active <= assessment.budget) return
      return this.#warn(
        `the newest messages alone keep the conversation above ${assessment.budget} tokens, so cuts wait until they can halve it. ` +
          'Raise targetActiveTokens, lower minRetainedNodes, or have tools return less.',
      )
    }
    const summarised = assessment.emergency ? await this.#summarise(input, signal) : undefined
    if (!signal.aborted) this.#commit(input, summarised ?? template, { turn })
  }

  /** Whether the refused request is now smaller and may be sent again. */
  afterOverflow({ turn, step }: StepPosition): boolean {
    const request = `${turn}/${step}`
    if (this.#overflow.request !== request) this.#overflow = { request, retries: 0 }
    if (this.#overflow.retries++ >= this.#services.config.maxOverflowRetries) return false
    return this.#cutNow('overflow', { turn }) !== undefined
  }

  compact(commandId: string): CutOutcome | undefined {
    return this.#cutNow('manual', { commandId })
  }

  #cutNow(trigger: Trigger, owner: CutOwner): CutOutcome | undefined {
    const input = this.#survey(trigger, 0)
    const draft = draftCut(input)
    return draft && isWorthwhile(input.assessment, draft.tokens.after) ? this.#commit(input, draft, owner) : undefined
  }

  #survey(trigger: Trigger, incoming: number): DraftInput {
    const { ctx, config, histories } = this.#services
    assertKnownFormat(this.#session)
    const view = readWindow(ctx, this.#session)
    const history = histories.of(this.#session)
    const standing = standingMessages(this.#session)
    const measured = this.#meter.nodes(history, view.seqs)
    const nodes = measured.map((node) => (standing.has(node.seq) ? { ...node, tokens: 0 } : node))

    const active = totalTokens(nodes)
    const prompt = this.#meter.systemTokens(view.system) + totalTokens(measured) - active
    const fixed = prompt + this.#meter.toolTokens(view.tools)
    const assessment = assess(
      trigger,
      { active, fixed, incoming, hostCount: view.hostTokens, contextWindow: view.contextWindow },
      config,
    )
    if (prompt > assessment.budget) {
      this.#warn(
        `the system prompt and workspace instructions take about ${prompt} tokens, more than the ${assessment.budget} left to the conversation. ` +
          'No cut can shrink them; shorten them or use a model with a larger window.',
      )
    }
    return {
      history,
      nodes,
      assessment,
      settings: config,
      retrievalHint: hintText(config.retrievalHint, RETRIEVAL_HINT),
    }
  }

  /** A draft with a model's summary, or nothing if the template has to do. */
  async #summarise(input: DraftInput, signal: AbortSignal): Promise<AuthoredDraft | undefined> {
    const { ctx, config, health } = this.#services
    const outline = config.emergencySummarization ? draftCut(input, '') : undefined
    if (!outline || outline.tokens.checkpoint >= outline.tokens.hidden || !this.#summaries.take()) return undefined

    const readable = Math.min(
      MAX_TRANSCRIPT_TOKENS,
      TRANSCRIPT_SHARE * (input.assessment.load.contextWindow ?? Infinity),
    )
    try {
      const { text, ...author } = await complete(ctx, this.#session, {
        provider: config.summarizationProvider || undefined,
        model: config.summarizationModel || undefined,
        system: SUMMARY_INSTRUCTIONS,
        prompt: renderTranscript(input.history, outline.hide, Math.floor(readable)),
        maxTokens: config.emergencyMaxTokens,
        timeoutMs: config.emergencyTimeoutMs,
        purpose: 'compaction',
        signal,
      })
      const draft = draftCut(input, text)
      if (
        !draft ||
        draft.tokens.checkpoint >= draft.tokens.hidden ||
        !isWorthwhile(input.assessment, draft.tokens.after)
      ) {
        throw new Error('The summary did not shrink the conversation enough.')
      }
      return { ...draft, author }
    } catch (error) {
      if (!signal.aborted) health.failed('the emergency summary failed, so the template checkpoint was used', error)
      return undefined
    }
  }

  #commit({ assessment }: DraftInput, draft: AuthoredDraft, owner: CutOwner): CutOutcome {
    const { ctx, health } = this.#services
    const summarySeq = commitCut(ctx, this.#session, { author: TEMPLATE_AUTHOR, ...draft }, owner)
    const outcome = {
      hiddenMessages: draft.hide.length,
      before: assessment.load.active,
      after: draft.tokens.after,
      summarySeq,
    }
    health.worked(`cut a conversation from about ${outcome.before} to ${outcome.after} tokens`)
    return outcome
  }

  #warn(message: string): void {
    this.#services.health.failed('the context is over budget', message)
  }
}
