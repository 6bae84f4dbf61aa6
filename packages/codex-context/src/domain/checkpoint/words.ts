/** Fitting what the person said into an allowance: pastes give way first, then long messages, then old ones. */
import type { Edges } from '@dsh-context-kit/core/text'
import type { Utterance } from '../history/progress.ts'
import { fairShare, fitText, takeWithin, tokensUpTo } from './fit.ts'

/** A fenced block, or a paragraph, with the blank lines after it. */
const BLOCK = /(?:(`{3,})[^]*?(?:\n\1`*|$)|[^]+?(?=\n[ \t\r]*\n|\n`{3}|$))\s*/gy
const MIN_PASTE_LENGTH = 600
/** What is left of a shortened paste or message, its pointer included. */
const MIN_TOKENS = 80
const FRAME_TOKENS = 6

interface Stretch {
  text: string
  start: number
  isPaste: boolean
}

/** People write short paragraphs of words. Code, logs and data are fenced, endless, or full of digits and signs. */
function looksPasted(block: string): boolean {
  const signs = block.match(/[\d{}()[\]<>=;:/\\|_$#@"]/g)?.length ?? 0
  const lines = block.trimEnd().split('\n').length
  return block.startsWith('```') || lines > 40 || block.length > 4000 || (lines > 1 && signs > block.length / 10)
}

function stretchesOf(text: string): Stretch[] {
  const stretches: Stretch[] = []
  for (const { 0: block, index: start } of text.matchAll(BLOCK)) {
    const isPaste = looksPasted(block)
    const last = stretches.at(-1)
    if (last?.isPaste === isPaste) last.text += block
    else stretches.push({ text: block, start, isPaste })
  }
  return stretches.map((stretch) => ({
    ...stretch,
    isPaste: stretch.isPaste && stretch.text.length >= MIN_PASTE_LENGTH,
  }))
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

/** `said` is in order of importance. Returns the text to quote for each that has room. */
export function fitWords(said: readonly Utterance[], maxTokens: number, edges: Edges): Map<Utterance, string> {
  const size = (text: string): number => tokensUpTo(text, maxTokens)
  if (sum(said.map(({ text }) => size(text))) <= maxTokens) return new Map(said.map((one) => [one, one.text]))

  const measured = said.map((utterance) => {
    const stretches = stretchesOf(utterance.text)
    const pastes = stretches.filter(({ isPaste }) => isPaste).map(({ text }) => size(text))
    const own = sum(stretches.filter(({ isPaste }) => !isPaste).map(({ text }) => size(text)))
    return { utterance, stretches, pastes, own, least: own + pastes.length * MIN_TOKENS }
  })
  const listed = takeWithin(measured, maxTokens, ({ least }) => Math.min(least, MIN_TOKENS) + FRAME_TOKENS)
  const room = maxTokens - listed.length * FRAME_TOKENS
  const messageShare = fairShare(
    listed.map(({ least }) => least),
    room,
  )
  const spare = room - sum(listed.map(({ own }) => own))
  const pasteShare = Math.max(
    MIN_TOKENS,
    fairShare(
      listed.flatMap(({ pastes }) => pastes),
      spare,
    ),
  )
  return new Map(
    listed.map(({ utterance, stretches, least }) => {
      if (least > messageShare) return [utterance, fitText(utterance, messageShare, edges)]
      const fit = ({ text, start, isPaste }: Stretch): string =>
        isPaste ? fitText({ ...utterance, text }, pasteShare, edges, start) : text
      return [utterance, stretches.map(fit).join('')]
    }),
  )
}
