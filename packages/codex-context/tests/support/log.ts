import type { SessionEvent } from '@dsh-context-kit/core/events'
import { createRedactor } from '@dsh-context-kit/core/redact'
import { History } from '../../src/domain/history/history.ts'
import { vocabulary } from '../../src/host/histories.ts'

/** Writes a session's events into a `History`, as the host would log them. */
export class Log {
  readonly history = new History(vocabulary, createRedactor(), '/w')
  #seq = 0
  #turn = 0

  add(event: object): number {
    const seq = this.#seq++
    this.history.add({ seq, time: 0, turn: this.#turn, step: 1, id: `m${seq}`, ...event } as SessionEvent)
    return seq
  }

  prompt(text: string): number {
    this.#turn++
    this.add({ type: 'turn-start' })
    this.add({ type: 'step-start' })
    return this.add({ type: 'user-message', origin: 'human', producer: 'user', text })
  }

  reply(text: string, reasoning = ''): number {
    return this.add({ type: 'assistant-message', text, reasoning, calls: [] })
  }

  /** Returns the `seq` of the result. */
  call(name: string, args: object, text: string, isError = false): number {
    const call = { callId: `c${this.#seq}`, name, arguments: JSON.stringify(args) }
    this.add({ type: 'assistant-message', text: '', reasoning: '', calls: [call] })
    this.add({ type: 'tool-call', cwd: '/w', ...call })
    return this.add({ type: 'tool-result', callId: call.callId, text, isError })
  }

  output(text: string): number {
    return this.call('bash', { command: 'make' }, text)
  }
}
