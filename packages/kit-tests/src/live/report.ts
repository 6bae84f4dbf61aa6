import type { Attempt } from './attempt.ts'

export const dollars = (amount: number): string => `$${amount.toFixed(4)}`

const sum = <T>(items: T[], value: (item: T) => number): number => items.reduce((all, item) => all + value(item), 0)
const percent = (share: number): string => (Number.isFinite(share) ? `${(share * 100).toFixed(1)}%` : 'not measured')
const setupOf = (windowed: boolean): string => `${windowed ? 'with' : 'without'} the window`
const isFinished = ({ result }: Attempt): boolean => result === 'solved' || result === 'wrong'

export function describeAttempt({ task, windowed, result, calls, bill, fault }: Attempt): string {
  return `${task}, ${setupOf(windowed)}: ${result}; ${calls} calls, ${dollars(bill)}${fault ? `\n${fault}` : ''}`
}

/** The two setups are compared only on tasks that both finished. */
export function summarise(attempts: Attempt[]): string[] {
  const finished = attempts.filter(isFinished)
  const paired = finished.filter(({ task }) => finished.filter((other) => other.task === task).length === 2)
  const comparison = [true, false].map((windowed) => {
    const own = paired.filter((attempt) => attempt.windowed === windowed)
    const solved = own.filter(({ result }) => result === 'solved').length
    return `Solved ${setupOf(windowed)}: ${solved} of ${own.length}, for ${dollars(sum(own, ({ bill }) => bill))}`
  })
  const errors = attempts.flatMap(({ prompts }) => prompts.map((call) => call.estimatedTokens / call.promptTokens - 1))
  const costError = sum(attempts, ({ ledgerCost }) => ledgerCost) / sum(attempts, ({ bill }) => bill) - 1
  return [
    ...(paired.length > 0 ? comparison : ['No task was finished both with and without the window.']),
    `Error of the ledger's cost against the bill: ${percent(costError)}`,
    `Error of the token estimate on ${errors.length} requests: mean ${percent(sum(errors, Number) / errors.length)}, ` +
      `largest ${percent(Math.max(...errors.map(Math.abs)))}`,
  ]
}
