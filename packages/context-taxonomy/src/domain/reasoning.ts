import type { Call, Captures } from './capture.ts'
import type { Item } from './reconcile.ts'

export interface ReasoningCheck {
  /** `lost`: reasoning that the model was seen to give is not in the request. `absent`: none is there, nor known. */
  status: 'not-applicable' | 'carried' | 'absent' | 'lost'
  /** Replies in the request that called tools. */
  toolTurns: number
  /** How many of those have the status, or for `carried`, how many hold reasoning. */
  count: number
}

/** In thinking mode DeepSeek wants each tool-calling reply sent back with its reasoning. */
export function checkReasoning({ calls }: Captures, call: Call, items: readonly Item[]): ReasoningCheck {
  const turns = items.map(({ piece }) => piece).filter((piece) => piece.tools !== undefined)
  const toolTurns = turns.length
  if (!/deepseek/i.test(`${call.provider} ${call.model}`) || !call.mayReason || call.summaryOnly || toolTurns === 0) {
    return { status: 'not-applicable', toolTurns, count: 0 }
  }
  const reasoned = new Map(
    calls.flatMap(({ number, outcome }) =>
      number < call.number && outcome?.toolTurn ? [[outcome.toolTurn.key, outcome.toolTurn.reasoned]] : [],
    ),
  )
  const bare = turns.filter(({ tokens }) => tokens.reasoning === undefined)
  const lost = bare.filter(({ key }) => reasoned.get(key) === true).length
  if (lost > 0) return { status: 'lost', toolTurns, count: lost }
  const unexplained = bare.filter(({ key }) => !reasoned.has(key)).length
  if (unexplained > 0) return { status: 'absent', toolTurns, count: unexplained }
  return { status: 'carried', toolTurns, count: toolTurns - bare.length }
}
