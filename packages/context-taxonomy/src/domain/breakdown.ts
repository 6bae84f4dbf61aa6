/** The text that `/context` prints. */
import type { CallReport, ChangeRow, ItemRow } from './reports.ts'
import { CATEGORIES, sum } from './vocabulary.ts'
import { CATEGORY_NAMES, KIND_NAMES } from './wording.ts'

function number(value: number | undefined): string {
  return value === undefined ? 'not reported' : value.toLocaleString('en')
}

function percent(part: number, whole: number): string {
  return `${((100 * part) / Math.max(1, whole)).toFixed(1)}%`
}

function title({ kind, name }: ItemRow): string {
  return name === '' ? KIND_NAMES[kind] : `${name} (${KIND_NAMES[kind].toLowerCase()})`
}

function describeChange({ type, before, after }: ChangeRow): string {
  const item = (after ?? before)!
  return `${title(item)}${item.producer ? ` from ${item.producer}` : ''} was ${type}`
}

function cacheLine({ cause, against, divergence, rebilledTokens, reported }: CallReport['cache']): string {
  const cost = `About ${number(rebilledTokens)} tokens were billed again.`
  switch (cause) {
    case 'first':
      return 'This is the first call of the session.'
    case 'unknown':
      return 'The call before it is not kept whole, so there is nothing to compare.'
    case 'intact':
      return `The prefix of call ${against} is intact${reported ? '' : '; the provider reported no cache use'}.`
    case 'provider-miss':
      return `The prefix of call ${against} is intact, and the provider still missed. ${cost}`
    case 'model-changed':
      return `The model changed after call ${against}. ${cost}`
    case 'diverged':
      return `The request diverged from call ${against} where ${describeChange(divergence!)}. ${cost}`
  }
}

export function renderBreakdown(report: CallReport, largest: readonly ItemRow[]): string {
  const { number: call, model, status, attempt, contextWindow, promptTokens, outcome, savings, secrets } = report
  const total = sum(report.tokens)
  const usage = outcome?.usage
  const row = (name: string, tokens: number): string => `  ${number(tokens)} (${percent(tokens, total)})  ${name}`
  const size = `${number(total)} prompt tokens (${promptTokens === undefined ? 'estimated' : 'actual'})`
  const window = contextWindow ? `, ${percent(total, contextWindow)} of the ${number(contextWindow)} window` : ''
  const possibleSavings = [
    [savings.unusedTools, 'tools never called'],
    [savings.repeatedResults, 'repeated results'],
    [savings.largeOldResults, 'large old results'],
  ] as const
  const saved = possibleSavings.flatMap(([{ tokens }, name]) => (tokens > 0 ? [`${number(tokens)} in ${name}`] : []))
  const held = secrets.rows.slice(0, 5).map(({ item }) => `${Object.keys(item.secrets!).join(', ')} in ${title(item)}`)
  return [
    `Call ${call}: ${size}${window}`,
    `${model}, ${status}${attempt > 1 ? `, attempt ${attempt}` : ''}${outcome?.error ? `: ${outcome.error}` : ''}`,
    `Actual: cache read ${number(usage?.cacheReadTokens)}; cache write ${number(usage?.cacheWriteTokens)}; ` +
      `output ${number(usage?.outputTokens)}; reasoning ${number(usage?.reasoningTokens)}`,
    '',
    'Composition (estimated)',
    ...CATEGORIES.flatMap((category, index) =>
      report.tokens[index] ? [row(CATEGORY_NAMES[category], report.tokens[index])] : [],
    ),
    '',
    'Largest items (estimated)',
    ...largest.map((item) => row(title(item), item.tokens)),
    '',
    `Cache: ${cacheLine(report.cache)}`,
    ...(saved.length > 0 ? [`Could save, in tokens a call: ${saved.join('; ')}.`] : []),
    ...(held.length > 0
      ? [`Secrets sent to the model: ${held.join('; ')}${secrets.count > 5 ? '; and more' : ''}.`]
      : []),
  ].join('\n')
}
