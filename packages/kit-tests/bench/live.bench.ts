// Gives a real model long tasks with and without the window. It spends money, up to LIVE_MAX_USD.
import { attempt } from '../src/live/attempt.ts'
import type { Attempt } from '../src/live/attempt.ts'
import { Gateway } from '../src/live/gateway.ts'
import { describeAttempt, dollars, summarise } from '../src/live/report.ts'
import { liveTasks } from '../src/live/tasks.ts'

const DEFAULT_CAP = '2'

function quit(code: number, message: string): never {
  console.log(message)
  process.exit(code)
}

const { DEEPSEEK_API_KEY: apiKey, DEEPSEEK_BASE_URL: baseUrl, LIVE_MAX_USD = DEFAULT_CAP, LIVE_TASKS } = process.env
if (!apiKey) quit(0, 'Skipped: this benchmark calls a real model, and DEEPSEEK_API_KEY is not set.')
const cap = Number(LIVE_MAX_USD)
if (!(cap > 0 && Number.isFinite(cap))) quit(2, `LIVE_MAX_USD takes an amount above 0, not "${LIVE_MAX_USD}".`)
const known = liveTasks()
const tasks = [...new Set(LIVE_TASKS ? LIVE_TASKS.split(',') : known.map(({ name }) => name))].map(
  (asked) =>
    known.find(({ name }) => name === asked) ??
    quit(2, `LIVE_TASKS takes some of ${known.map(({ name }) => name).join(',')}, not "${asked}".`),
)

console.log(`Spending at most $${cap} at ${baseUrl || 'DeepSeek'}.`)
await using gateway = await Gateway.start({ apiKey, cap, baseUrl: baseUrl || undefined })
const attempts: Attempt[] = []
for (const task of tasks) {
  for (const windowed of [true, false]) {
    if (gateway.stopped) break
    attempts.push(await attempt(task, windowed, gateway))
    console.log(describeAttempt(attempts.at(-1)!))
  }
}

console.log(`\n${summarise(attempts).join('\n')}\nThe whole bill: ${dollars(gateway.bill)}`)
if (gateway.unreported > 0) console.log(`It leaves out ${gateway.unreported} requests that reported no usage.`)
if (gateway.stopped) console.log(`Stopped early. ${gateway.stopped}`)
if (gateway.stopped || attempts.some(({ result }) => result === 'failed')) process.exitCode = 1
