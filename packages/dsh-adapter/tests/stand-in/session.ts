/** A session of format 3 or 4, which has no `events`. Follows core/session/src/{index.ts@143fabbc,types.ts@0.2.3}. */
import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { checkEvent, messageOf } from './log-rules.ts'

export const text = (value: string) => [{ type: 'text', text: value }]

export function message(role: string, content: object[], source: object) {
  return { id: randomUUID(), role, content, source }
}

function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(freeze)
  return value
}

export class Session {
  readonly header
  readonly inheritedEventCount: number
  readonly surface = { nodes: [] as number[], contentGeneration: 0 }
  openTurn: number | null = null
  openCompaction
  #log = []
  #publishing = false
  #publish = (_event) => {}

  /** Stored events go through the same rules as new ones, and are not published. */
  constructor({ header, events, inheritedEventCount }, publish = (_session, _event) => {}) {
    this.header = freeze(header)
    this.inheritedEventCount = inheritedEventCount
    for (const event of events) this.#accept(event)
    this.#publish = (event) => publish(this, event)
  }

  get id(): string {
    return this.header.id
  }

  get seq(): number {
    return this.#log.length
  }

  snapshotEvents(from = 0, to = this.seq) {
    return this.#log.slice(from, to)
  }

  eventAt(seq: number) {
    return this.#log[seq]
  }

  append(type: string, data: unknown, surface = {}) {
    return this.#accept(structuredClone({ type, seq: this.seq, time: Date.now(), data, ...surface }))
  }

  requestHeader() {
    return this.latest('request/header')?.data.header
  }

  requestContext() {
    return this.latest('request/context')?.data
  }

  deriveMessages() {
    return this.surface.nodes.map((seq) => messageOf(this.#log[seq])).filter(({ content }) => content.length > 0)
  }

  /** The stand-in's own; the host has no such method. */
  latest(type: string) {
    return this.#log.findLast((event) => event.type === type)
  }

  #accept(event) {
    assert(!this.#publishing, 'an event cannot be appended while another is being published')
    checkEvent(this, event)
    const { type, data, seq, surfaceOp } = freeze(event)
    const { nodes } = this.surface
    this.#log.push(event)
    if (surfaceOp === 'append') nodes.push(seq)
    else if (surfaceOp) {
      const start = nodes.indexOf(surfaceOp.startSeq)
      nodes.splice(start, nodes.indexOf(surfaceOp.endSeq) - start + 1, seq)
      this.surface.contentGeneration++
    }
    if (type.startsWith('turn/')) this.openTurn = type === 'turn/start' ? data.turn : null
    if (type === 'compaction/start') this.openCompaction = data
    if (type === 'compaction/end') this.openCompaction = undefined
    this.#publishing = true
    try {
      this.#publish(event)
    } finally {
      this.#publishing = false
    }
    return event
  }
}
