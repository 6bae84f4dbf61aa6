/** The shapes that differ between the host's log formats, for everything that the kit writes. */
import { randomUUID } from 'node:crypto'
import type { HostMessage, HostSource } from './messages.ts'
import { refuse } from './refusals.ts'
import type { HostSession } from './session.ts'

const KNOWN_FORMATS = [0, 3, 4]

/** Throws on a log format that the kit does not know: a wrong shape could make the session unopenable. */
export function assertKnownFormat(session: HostSession): void {
  const { version } = session.header
  if (KNOWN_FORMATS.includes(version)) return
  throw refuse('unknownFormat', { version })
}

export function pluginSource(session: HostSession, plugin: string): HostSource {
  return session.header.version >= 4 ? { kind: `plugin:${plugin}` } : { kind: 'plugin', plugin }
}

/** The source by which the host and its web UI recognise a checkpoint. */
export function checkpointSource(session: HostSession): HostSource {
  return session.header.version >= 4 ? { kind: 'compact-checkpoint' } : { kind: 'plugin', plugin: 'compact' }
}

export function replaceOp(session: HostSession, start: number, end: number): object {
  return session.header.version >= 3 ? { op: 'replace', startSeq: start, endSeq: end } : { op: 'replace', start, end }
}

export function userMessage(text: string, source: HostSource): HostMessage {
  return { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source }
}

/** A tool result with other text and nothing else changed, which is all that the host allows. */
export function withResultText(message: HostMessage, text: string): HostMessage {
  const content = [{ type: 'text', text }]
  return {
    ...message,
    content: message.role === 'tool' ? content : message.content.map((block) => ({ ...block, content })),
  }
}

interface Appendable {
  append(type: string, data: unknown, surface?: { surfaceOp: unknown; sourceEventSeqs?: number[] }): { seq: number }
}

export function appendEvent(session: HostSession, ...event: Parameters<Appendable['append']>): number {
  assertKnownFormat(session)
  return (session as HostSession & Appendable).append(...event).seq
}
