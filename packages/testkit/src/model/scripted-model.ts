import { once } from 'node:events'
import { createServer } from 'node:http'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { errorMessage } from '@dsh-context-kit/core/errors'
import { PrefixCache } from './prefix-cache.ts'
import type { CountTokens } from './prefix-cache.ts'
import type { ModelRequest, Step } from './replies.ts'
import { sendAnswer, sendError } from './stream.ts'
import { findViolation } from './strict.ts'
import type { WireRequest } from './wire.ts'

export interface ModelOptions {
  contextWindow?: number
  /** Defaults to characters / 4. */
  countTokens?: CountTokens
  /** `false` records requests without their messages and tools, for very long runs. */
  keepContent?: boolean
}

function kindOf(incoming: IncomingMessage, body: WireRequest): ModelRequest['kind'] {
  if (incoming.headers['x-deepseek-harness-compact']) return 'summary'
  if (body.tools) return 'agent'
  return /^create a concise title/i.test(body.messages[0]?.content ?? '') ? 'title' : 'other'
}

/** A strict stand-in for DeepSeek's API on loopback. */
export class ScriptedModel {
  /** Accepted requests of every kind, oldest first. */
  readonly requests: ModelRequest[] = []
  /** Why each request that broke a provider's rules was refused. */
  readonly refusals: string[] = []
  readonly cache: PrefixCache
  /** What answers each kind of request; `agent` only when no script applies. */
  readonly fallback: Record<ModelRequest['kind'], Step> = {
    agent: 'Done.',
    title: 'Scripted session',
    summary: 'A summary of the earlier work. '.repeat(194).slice(0, 6000),
    other: 'Done.',
  }
  contextWindow: number

  readonly #server = createServer((incoming, response) => {
    this.#serve(incoming, response).catch((error: unknown) => {
      this.refusals.push(`The script failed: ${errorMessage(error)}`)
      sendError(response, 400, errorMessage(error))
    })
  })
  readonly #queues = new Map<string, Step[]>()
  readonly #triggers = new Map<string, Step[]>()
  readonly #countTokens: CountTokens
  readonly #keepContent: boolean

  private constructor(options: ModelOptions) {
    this.contextWindow = options.contextWindow ?? 1_000_000
    this.#countTokens = options.countTokens ?? ((text) => Math.ceil(text.length / 4))
    this.#keepContent = options.keepContent ?? true
    this.cache = new PrefixCache(this.#countTokens)
  }

  static async start(options: ModelOptions = {}): Promise<ScriptedModel> {
    const model = new ScriptedModel(options)
    await once(model.#server.listen(0, '127.0.0.1'), 'listening')
    return model
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  /** The patch entry that gives the host this model's name and window. */
  listing(contextWindow: number = this.contextWindow): Record<string, unknown> {
    return {
      id: 'llm-deepseek',
      config: { models: [{ id: 'deepseek-v4-flash', name: 'Scripted model', contextWindow }] },
    }
  }

  /** Answers the session's next agent requests with `steps`, one each. */
  play(sessionId: string, steps: Step[]): void {
    this.#queues.set(sessionId, [...steps])
  }

  /** Plays `steps` to any session, a subagent's or a headless one included, that is given exactly `prompt`. */
  when(prompt: string, steps: Step[]): void {
    this.#triggers.set(prompt, steps)
  }

  /** The accepted agent requests, of one session or of all. */
  agentRequests(sessionId?: string): ModelRequest[] {
    return this.requests.filter(
      (request) => request.kind === 'agent' && (sessionId ?? request.sessionId) === request.sessionId,
    )
  }

  async stop(): Promise<void> {
    this.#server.closeAllConnections()
    await new Promise((resolve) => this.#server.close(resolve))
  }

  #nextStep({ kind, sessionId, messages }: ModelRequest): Step {
    if (kind !== 'agent') return this.fallback[kind]
    if (!this.#queues.get(sessionId)?.length) {
      const fresh = messages.slice(messages.findLastIndex((message) => message.role === 'assistant') + 1)
      const prompt = fresh.findLast((message) => message.role === 'user' && this.#triggers.has(message.content))
      this.play(sessionId, (prompt && this.#triggers.get(prompt.content)) ?? [])
    }
    return this.#queues.get(sessionId)?.shift() ?? this.fallback.agent
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!incoming.url?.endsWith('/chat/completions')) return sendError(response, 404, 'The scripted model only chats.')
    const body = (await json(incoming)) as WireRequest
    const usage = this.cache.measure(body)
    const violation = findViolation(body, usage.promptTokens, this.contextWindow)
    if (violation !== undefined) {
      this.refusals.push(violation)
      return sendError(response, 400, violation)
    }

    const request: ModelRequest = {
      kind: kindOf(incoming, body),
      sessionId: String(incoming.headers['x-deepseek-harness-session-id'] ?? ''),
      model: body.model,
      messages: body.messages,
      tools: body.tools ?? [],
      promptTokens: usage.promptTokens,
      cachedTokens: usage.cachedTokens,
      maxTokens: body.max_tokens,
      outputTokens: 0,
    }
    const record = this.#keepContent ? request : { ...request, messages: [], tools: [] }
    this.requests.push(record)

    const step = this.#nextStep(request)
    const scripted = typeof step === 'function' ? await step(request) : step
    const reply = typeof scripted === 'string' ? { text: scripted } : scripted
    if ('hang' in reply) return
    if ('status' in reply) return sendError(response, reply.status, reply.message)
    usage.remember()
    record.outputTokens = sendAnswer(response, reply, usage, this.#countTokens)
  }
}
