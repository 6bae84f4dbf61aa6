import type { IncomingHttpHeaders } from 'node:http'
import type { PromptUsage } from './prefix-cache.ts'
import type { Answer } from './replies.ts'
import type { WireRequest } from './wire.ts'

/** An answer with its defaults filled in and its tokens counted. */
export interface Completion extends Pick<Answer, 'truncated' | 'usage'> {
  model: string
  text: string
  reasoning: string
  calls: { id: string; name: string; arguments: string }[]
  prompt: PromptUsage
  outputTokens: number
  reasoningTokens: number
}

/** One way of calling a model over HTTP. `Body` is the JSON that it is sent. */
export interface Protocol<Body = never> {
  /** How the URL's path ends. */
  path: string
  /** Why this protocol's own rules refuse the request, if they do. */
  findViolation?(body: Body, headers: IncomingHttpHeaders): string | undefined
  read(body: Body): WireRequest
  /** The whole reply, as server-sent events. */
  stream(completion: Completion): string
}
