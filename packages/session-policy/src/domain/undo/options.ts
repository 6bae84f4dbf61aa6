import { asksForHelp, isOneSlipFrom } from '@dsh-context-kit/core/grammar'
import { refuse } from '../refusals.ts'

export interface Options {
  isPreview: boolean
  force: boolean
  /** Whether /undo may only go on with the last restore. */
  onlyFinishes: boolean
  /** The turn that the person expects /undo to take back. */
  turn?: number
}

const PREVIEW = ['preview', 'dry-run', 'show']
const FORCE = ['force', 'f']

/** What follows `/undo` or `/redo`. `undefined` asks for help. */
export function readOptions(command: string, input: string): Options | undefined {
  const words = input
    .toLowerCase()
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => word.replace(/^-+/, ''))
  if (words.some((word) => word === 'h' || asksForHelp(word))) return undefined
  const turn = command === 'undo' ? words.find((word) => /^turn=\d{1,9}$/.test(word)) : undefined
  const options = [...PREVIEW, ...FORCE, ...(command === 'undo' ? ['finish'] : [])]
  const isKnown = (word: string): boolean => word === turn || options.includes(word)
  const unknown = words.find((word) => !isKnown(word))
  if (unknown !== undefined) {
    const meant = words.map((word) => options.find((option) => isOneSlipFrom(word, option)) ?? word)
    const suggestion = `/${command} ${meant.every(isKnown) ? meant.join(' ') : 'preview'}`
    throw refuse('notAnOption', { command, word: unknown.slice(0, 40) }, [suggestion])
  }
  return {
    isPreview: words.some((word) => PREVIEW.includes(word)),
    force: words.some((word) => FORCE.includes(word)),
    onlyFinishes: words.includes('finish'),
    turn: turn === undefined ? undefined : Number(turn.slice('turn='.length)),
  }
}
