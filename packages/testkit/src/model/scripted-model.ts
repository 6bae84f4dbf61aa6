import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { errorMessage } from '@dsh-context-kit/core/errors'
import { chatCompletions } from './chat-completions.ts'
import { messages as messagesProtocol } from './messages/protocol.ts'
import { PrefixCache } from './prefix-cache.ts'
import type { CountTokens } from './prefix-cache.ts'
import type { Completion, Protocol } from './protocol.ts'
import type { Answer, ModelRequest, Step } from './replies.ts'
import { findViolation } from './strict.ts'
import type { WireRequest } from './wire.ts'

export interface ModelOptions {
  contextWindow?: number
  /** Defaults to characters / 4. */
  countTokens?: CountTokens
  /** `false` records requests without their messages and tools, for very long runs. */
  keepContent?: boolean
}

const PROTOCOLS: Protocol[] = [chatCompletions, messagesProtocol]

/** Both protocols' clients read this form. */
function sendError(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' })
  response.end(JSON.stringify({ type: 'error', error: { message, type: 'invalid_request_error' } }))
}

function kindOf(incoming: IncomingMessage, body: WireRequest): ModelRequest['kind'] {
  if (incoming.headers['x-deepseek-harness-compact']) return 'summary'
  if (body.tools) return 'agent'
  return /^create a concise title/i.test(body.messages[0]?.content ?? '') ? 'title' : 'other'
}

/** A strict stand-in for a provider's API on loopback. It speaks chat completions and Messages. */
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

  /** The patch entries that make this the host's default model as `id`, from a Messages provider other than DeepSeek. */
  otherProvider(id: string): Record<string, unknown>[] {
    const model = { id, contextWindow: this.contextWindow, reasoningEfforts: { high: 'high' } }
    const route = { api: 'anthropic-messages', baseURL: this.url, apiKeyEnv: 'SCRIPTED_API_KEY', reasoning: 'high' }
    return [
      { id: 'llm-pi-ai', config: { providers: { scripted: { ...route, models: [model] } } } },
      { id: 'agent-default-model', config: { provider: 'scripted', model: id } },
    ]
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

  #complete({ text = '', reasoning = '', calls = [], ...ending }: Answer, request: ModelRequest): Completion {
    const made = calls.map(({ name, args }) => ({
      id: `call_${randomUUID().slice(0, 13)}`,
      name,
      arguments: typeof args === 'string' ? args : JSON.stringify(args),
    }))
    return {
      ...ending,
      model: request.model,
      text,
      reasoning,
      calls: made,
      prompt: request,
      outputTokens: this.#countTokens(reasoning + text + made.map((call) => call.arguments).join('')),
      reasoningTokens: this.#countTokens(reasoning),
    }
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname } = new URL(incoming.url ?? '', 'http://localhost')
    const protocol = PROTOCOLS.find(({ path }) => pathname.endsWith(path))
    if (!protocol) return sendError(response, 404, 'The scripted model only chats.')
    const sent = (await json(incoming)) as never
    const body = protocol.read(sent)
    const usage = this.cache.measure(body)
    const violation =
      protocol.findViolation?.(sent, incoming.headers) ?? findViolation(body, usage.promptTokens, this.contextWindow)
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
      writtenTokens: usage.writtenTokens,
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
    const completion = this.#complete(reply, request)
    record.outputTokens = completion.outputTokens
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(protocol.stream(completion))
  }
}
