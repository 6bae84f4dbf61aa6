/** The two points at which a plugin can change what the next request holds: before a step, and after a refusal. */
import { randomUUID } from 'node:crypto'
import type { Disposer, HostContext } from './context.ts'
import { appendEvent, assertKnownFormat, pluginSource, userMessage } from './log-format.ts'
import { originOf, textOf } from './messages.ts'
import type { HostMessage } from './messages.ts'
import { visibleSeqs } from './session.ts'
import type { HostAgent, HostSession } from './session.ts'
import { standingMessages } from './window.ts'

export interface StepPosition {
  agent: HostAgent
  turn: number
  step: number
  signal: AbortSignal
}

type PreStep = StepPosition & { messages: HostMessage[] }
type Decision = { kind: 'reject' } | { kind: 'enter'; messages: HostMessage[] }
type RequestError = StepPosition & { failure: { code: string } }
type Recovery = { kind: 'retry' } | undefined

/** Fresh copies of those of `standing` that are no longer visible. */
function lostMessages(session: HostSession, standing: Map<number, HostMessage>): HostMessage[] {
  const visible = new Set(visibleSeqs(session))
  return [...standing].filter(([seq]) => !visible.has(seq)).map(([, message]) => ({ ...message, id: randomUUID() }))
}

/** A turn that opens with no message makes no request, and must not be made to. */
function withMessages(decision: Decision, step: number, extra: HostMessage[]): Decision {
  if (decision.kind === 'reject' || extra.length === 0 || (step === 1 && decision.messages.length === 0))
    return decision
  return { ...decision, messages: [...decision.messages, ...extra] }
}

function isRuntimeContext(message: HostMessage): boolean {
  return originOf(message.source) === 'runtime-context'
}

/**
 * Runs `cut` before each step, ahead of the host's own compaction. It gets the text of the messages
 * that are about to enter, and must not reject.
 */
export function beforeStep(
  ctx: HostContext,
  cut: (position: StepPosition, incoming: string[]) => Promise<void>,
): Disposer {
  const listener = async (payload: PreStep, next: () => Promise<Decision>): Promise<Decision> => {
    const { session } = payload.agent
    const standing = standingMessages(session)
    await cut(
      payload,
      payload.messages.map((message) => textOf(message.content)),
    )
    const decision = await next()
    // The host restores instructions and skills in `next`, but settled the runtime context before the cut.
    if (decision.kind === 'enter' && decision.messages.some(isRuntimeContext)) return decision
    return withMessages(decision, payload.step, lostMessages(session, standing).filter(isRuntimeContext))
  }
  return ctx.on('agent/pre-step', listener, { prepend: true })
}

/**
 * Runs `cut` when a provider refuses a request as too long. If it returns true the request is sent again;
 * otherwise the host's own recovery has its turn. It must not reject.
 */
export function onOverflow(ctx: HostContext, cut: (position: StepPosition) => Promise<boolean>): Disposer {
  const listener = async (payload: RequestError, next: () => Promise<Recovery>): Promise<Recovery> => {
    if (payload.failure.code !== 'CONTEXT_WINDOW_EXCEEDED' || payload.signal.aborted) return next()
    const { session } = payload.agent
    const standing = standingMessages(session)
    if (!(await cut(payload))) return next()
    // A retry skips the pre-step in which the host would restore these.
    for (const message of lostMessages(session, standing))
      appendEvent(session, 'user/message', message, { surfaceOp: 'append' })
    return { kind: 'retry' }
  }
  return ctx.on('agent/request-error', listener, { prepend: true })
}

export interface ContextSupplier {
  plugin: string
  /** Text that the conversation lacks, if any. */
  missing(session: HostSession): string | undefined
  failed(error: unknown): void
}

/** Appends a message to each request that needs it, after any compaction has run. Appending keeps the cache. */
export function supplyContext(ctx: HostContext, supplier: ContextSupplier): Disposer {
  const missing = (session: HostSession): HostMessage[] => {
    try {
      const text = supplier.missing(session)
      if (text === undefined) return []
      assertKnownFormat(session)
      return [userMessage(text, pluginSource(session, supplier.plugin))]
    } catch (error) {
      supplier.failed(error)
      return []
    }
  }
  const onStep = async ({ agent, step }: PreStep, next: () => Promise<Decision>): Promise<Decision> =>
    withMessages(await next(), step, missing(agent.session))
  const onError = async ({ agent }: RequestError, next: () => Promise<Recovery>): Promise<Recovery> => {
    const recovery = await next()
    if (recovery?.kind !== 'retry') return recovery
    for (const message of missing(agent.session))
      appendEvent(agent.session, 'user/message', message, { surfaceOp: 'append' })
    return recovery
  }
  const disposers = [
    ctx.on('agent/pre-step', onStep, { prepend: true }),
    ctx.on('agent/request-error', onError, { prepend: true }),
  ]
  return () => disposers.forEach((dispose) => dispose())
}
