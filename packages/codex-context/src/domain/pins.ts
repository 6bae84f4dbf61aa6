/** What the person has pinned, read back from the log's `/pin` and `/unpin` commands. */
import type { CommandRun } from '@dsh-context-kit/core/events'
import { PIN, UNPIN } from './commands.ts'

export const MAX_PINS = 20
export const MAX_PIN_LENGTH = 8000

type PinRefusal = 'useUnpin' | 'pinTooLong' | 'pinnedAlready' | 'tooManyPins' | 'nothingPinned' | 'whichPin'

/** What a command did, or why it did nothing. */
export type PinOutcome =
  | { kind: 'listed' }
  | { kind: 'pinned'; pin: string }
  | { kind: 'unpinned'; pins: string[] }
  | { kind: 'refused'; reason: PinRefusal }

export class Pins {
  /** As they were typed: text, or the name of a file. Oldest first. */
  all: string[] = []
  /** The event that last changed them. */
  changedAt: number | undefined
  lastOutcome: PinOutcome = { kind: 'listed' }

  add({ name, input, seq }: CommandRun): void {
    if (name !== PIN.name && name !== UNPIN.name) return
    this.lastOutcome = name === PIN.name ? this.#pin(input.toWellFormed()) : this.#unpin(input)
    if (this.lastOutcome.kind === 'pinned' || this.lastOutcome.kind === 'unpinned') this.changedAt = seq
  }

  #pin(input: string): PinOutcome {
    if (/^(?:|list|show)$/i.test(input)) return { kind: 'listed' }
    const refuse = (reason: PinRefusal): PinOutcome => ({ kind: 'refused', reason })
    if (/^(?:clear|off|remove|delete)(?: (?:all|\d+))?$/i.test(input)) return refuse('useUnpin')
    if (input.length > MAX_PIN_LENGTH) return refuse('pinTooLong')
    if (this.all.includes(input)) return refuse('pinnedAlready')
    if (this.all.length >= MAX_PINS) return refuse('tooManyPins')
    this.all = [...this.all, input]
    return { kind: 'pinned', pin: input }
  }

  #unpin(input: string): PinOutcome {
    if (this.all.length === 0) return { kind: 'refused', reason: 'nothingPinned' }
    const isAll = /^all$/i.test(input)
    const exact = this.all.filter((pin, index) => isAll || pin === input || String(index + 1) === input)
    const partial = /^\d+$/.test(input) ? [] : this.all.filter((pin) => pin.toLowerCase().includes(input.toLowerCase()))
    const pins = exact.length > 0 ? exact : partial
    if (pins.length !== 1 && !isAll) return { kind: 'refused', reason: 'whichPin' }
    this.all = this.all.filter((pin) => !pins.includes(pin))
    return { kind: 'unpinned', pins }
  }
}
