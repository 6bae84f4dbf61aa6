import type { Protocol } from '../protocol.ts'
import { readRequest } from './request.ts'
import type { MessagesRequest } from './request.ts'
import { stream } from './stream.ts'
import { findViolation } from './strict.ts'

/**
 * How DSH calls DeepSeek from 0.1.7, and how `llm-pi-ai` calls an `anthropic-messages` provider. The former follows
 * `packages/llm/llm-deepseek/src/{adapter,messages-api,sse}.ts` at eb0a43c7 and `serialize.ts` at 00deef78.
 */
export const messages: Protocol<MessagesRequest> = { path: '/v1/messages', findViolation, read: readRequest, stream }
