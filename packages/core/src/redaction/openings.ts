/** One pass that finds where any of many patterns may start. It is several times faster than their alternation. */
import { lowBytesOf } from './bytes.ts'
import { matchAt } from './scan.ts'

const SLOTS = 2 ** 18

/** A slot is six bits from each of the last three characters, without the bit that tells a letter's case. */
function slotAfter(slot: number, code: number): number {
  return ((slot & 0xfff) << 6) | ((code & 0x40) >> 1) | (code & 0x1f)
}

function slotsOf(opening: string): number[] {
  const pair = slotAfter(slotAfter(0, opening.charCodeAt(0)), opening.charCodeAt(1))
  if (opening.length > 2) return [slotAfter(pair, opening.charCodeAt(2))]
  return Array.from({ length: 128 }, (_, code) => slotAfter(pair, code))
}

/** Where the next opening may start, or -1. */
function nextOpening(isOpening: Uint8Array, bytes: Uint8Array, from: number): number {
  if (from + 2 > bytes.length) return -1
  let slot = slotAfter(slotAfter(0, bytes[from]!), bytes[from + 1]!)
  for (let index = from + 2; index < bytes.length; index++) {
    slot = slotAfter(slot, bytes[index]!)
    if (isOpening[slot] === 1) return index - 2
  }
  return isOpening[slotAfter(slot, 0)] === 1 ? bytes.length - 2 : -1
}

/** Calls `visit` for each match, in order. Where `visit` returns an offset past the match, the search resumes there. */
type Search<Rule> = (text: string, visit: (match: RegExpExecArray, rule: Rule) => number | void) => void

export interface Opened {
  /** Sticky. */
  pattern: RegExp
  /** Every match starts with one of these, in any letter case. Each has two characters or more, and three are used. */
  openings: readonly string[]
}

export function searchByOpenings<Rule extends Opened>(rules: readonly Rule[]): Search<Rule> {
  const isOpening = new Uint8Array(SLOTS)
  const rulesBySlot = new Map<number, Rule[]>()
  for (const rule of rules) {
    for (const slot of new Set(rule.openings.flatMap(slotsOf))) {
      isOpening[slot] = 1
      rulesBySlot.set(slot, [...(rulesBySlot.get(slot) ?? []), rule])
    }
  }

  return (text, visit) => {
    const bytes = lowBytesOf(text)
    for (let at = nextOpening(isOpening, bytes, 0); at >= 0;) {
      let resume = at + 1
      const slot = slotAfter(slotAfter(slotAfter(0, bytes[at]!), bytes[at + 1]!), bytes[at + 2] ?? 0)
      for (const rule of rulesBySlot.get(slot)!) {
        const match = matchAt(rule.pattern, text, at)
        if (match) resume = Math.max(resume, rule.pattern.lastIndex, visit(match, rule) ?? 0)
      }
      at = nextOpening(isOpening, bytes, resume)
    }
  }
}
