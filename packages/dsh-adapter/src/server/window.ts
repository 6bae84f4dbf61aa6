import { requireService } from './context.ts'
import type { HostContext } from './context.ts'
import { originOf, producerOf, promptTextOf } from './messages.ts'
import type { HostMessage } from './messages.ts'
import { routeOf } from './route.ts'
import type { Route } from './route.ts'
import { hostEventAt, visibleSeqs } from './session.ts'
import type { HostSession } from './session.ts'

export interface Measurement {
  totalTokens: number
  nodes: readonly { seq: number; tokens: number; heuristicTokens?: number }[]
}

export interface Requested {
  requestHeader(): { system?: string; tools?: object[] } | undefined
}

/** What the model would be sent now. */
export interface WindowView {
  /** The system prompt, with any later changes to it that are still sent. */
  system: string
  /** The same array for as long as the tools are unchanged. */
  tools: readonly object[] | undefined
  /** The messages that a cut may hide, in order. */
  seqs: readonly number[]
  /** Unknown before the first request, and for a model that declares none. */
  contextWindow: number | undefined
  /** The size at which the host's stock engine, as it is configured by default, has a model summarise. */
  stockLimit: number
  /** The host's own count of the request, which its stock compaction acts on. */
  hostTokens: number
}

export function measure(ctx: HostContext, session: HostSession): Measurement {
  return requireService<{ measure(session: HostSession): Measurement }>(ctx, 'tokenMeter').measure(session)
}

/**
 * From format 3 the system prompt is the first visible message, and changes to it and to the tools are later ones.
 * A cut may hide those later ones: the host then writes the whole prompt again in the first.
 */
export function isPromptNode(session: HostSession, seq: number): boolean {
  if (session.header.version < 3) return false
  const type = hostEventAt(session, seq)?.type
  return type === 'system/message' || type === 'developer/message'
}

const STOCK_SHARE = 0.8
const STOCK_RETAINED_SHARE = 0.16
const STOCK_HEADROOM = 65_536

/** From 0.1.7 the engine also keeps room for the reply and for its summary, and stays out where there is none. */
function stockLimitOf(
  { header }: HostSession,
  { contextWindow = Infinity, maxTokens = 0 }: Partial<Route> = {},
): number {
  const withHeadroom = contextWindow - maxTokens - STOCK_HEADROOM
  const applies = header.version >= 4 && withHeadroom > Math.max(0, STOCK_RETAINED_SHARE * (contextWindow - maxTokens))
  return Math.min(STOCK_SHARE * contextWindow, applies ? withHeadroom : Infinity)
}

export function readWindow(ctx: HostContext, session: HostSession): WindowView {
  const header = (session as HostSession & Requested).requestHeader()
  const route = routeOf(session)
  const { prompt = [], conversation = [] } = Object.groupBy(visibleSeqs(session), (seq) =>
    isPromptNode(session, seq) ? 'prompt' : 'conversation',
  )
  const texts = prompt.map((seq) =>
    promptTextOf((hostEventAt(session, seq)!.data as { message: HostMessage }).message.content),
  )
  return {
    system: header?.system ?? texts.filter(Boolean).join('\n\n'),
    tools: header?.tools,
    seqs: conversation,
    contextWindow: route?.contextWindow,
    stockLimit: stockLimitOf(session, route),
    hostTokens: measure(ctx, session).totalTokens,
  }
}

/**
 * The visible messages that the host wants in every request, by `seq`: workspace instructions,
 * and the latest runtime context and skill catalog. Hiding them frees nothing, as they come back.
 */
export function standingMessages(session: HostSession): Map<number, HostMessage> {
  const bySlot = new Map<string | number, [number, HostMessage]>()
  for (const seq of visibleSeqs(session)) {
    const event = hostEventAt(session, seq)
    if (event?.type !== 'user/message') continue
    const message = event.data as HostMessage
    const producer = producerOf(message.source)
    if (originOf(message.source) === 'instructions') bySlot.set(seq, [seq, message])
    else if (originOf(message.source) === 'runtime-context' || producer === 'skill-catalog')
      bySlot.set(producer, [seq, message])
  }
  return new Map(bySlot.values())
}
