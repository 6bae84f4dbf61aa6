import { Testbed } from '@dsh-context-kit/testkit'
import type { Gateway } from './gateway.ts'
import type { Task } from './tasks.ts'

export interface Attempt {
  task: string
  windowed: boolean
  /** `stopped` and `failed` say nothing about the model: the gateway ended the run, or the host did. */
  result: 'solved' | 'wrong' | 'stopped' | 'failed'
  /** What the host printed, if it failed. */
  fault?: string
  calls: number
  bill: number
  /** What `dsh-kit cost` makes of the same calls. */
  ledgerCost: number
  /** Of a sample of the requests: the kit's count before it is scaled, and the provider's. */
  prompts: { estimatedTokens: number; promptTokens: number }[]
}

const TIMEOUT_MS = 30 * 60_000
const MAX_OUTPUT_TOKENS = 32_768
const SAMPLED_CALLS = 4
/** With these a model could skip the reading, or hand it to another session. Nor does it get a shell on this machine. */
const ROWS_OFF = ['bash', 'pwsh', 'fs-search', 'subagent', 'subagent-fork', 'workflow', 'ralph', 'web'].map(
  (tool) => `tool-${tool}`,
)

async function dshKit<T>(bed: Testbed, ...args: string[]): Promise<T> {
  const { code, stdout, stderr } = await bed.dshKit([...args, '--json'])
  if (code !== 0) throw new Error(`dsh-kit ${args.join(' ')} exited with ${code}\n${stderr}`)
  return JSON.parse(stdout) as T
}

async function recorded(bed: Testbed): Promise<Pick<Attempt, 'calls' | 'ledgerCost' | 'prompts'>> {
  const { total } = await dshKit<{ total: { calls: number; cost: number | null } }>(bed, 'cost')
  const figures = { calls: total.calls, ledgerCost: total.cost ?? 0, prompts: [] as Attempt['prompts'] }
  if (total.calls === 0) return figures

  type Shown = { call: { number: number; estimatedTokens: number; promptTokens?: number } | null }
  const last = (await dshKit<Shown>(bed, 'context')).call
  const numbers = Array.from(
    { length: SAMPLED_CALLS },
    (_, index) => ((index + 1) / SAMPLED_CALLS) * (last?.number ?? 0),
  )
  for (const number of new Set(numbers.map(Math.ceil).filter(Boolean))) {
    const call = number === last?.number ? last : (await dshKit<Shown>(bed, 'context', '--call', String(number))).call
    if (call?.promptTokens)
      figures.prompts.push({ estimatedTokens: call.estimatedTokens, promptTokens: call.promptTokens })
  }
  return figures
}

/** Runs `task` in a new home with the whole kit, or with all of it but codex-context. */
export async function attempt(task: Task, windowed: boolean, gateway: Gateway): Promise<Attempt> {
  const off = windowed ? ROWS_OFF : [...ROWS_OFF, 'codex-context']
  await using bed = await Testbed.create({
    plugins: ['session-policy'],
    profiles: ['headless'],
    files: task.files,
    env: { ...gateway.env, DSH_PERMISSION_MODE: 'workspace-write' },
    patch: [
      { id: 'llm-deepseek', config: { maxTokens: MAX_OUTPUT_TOKENS } },
      ...off.map((id) => ({ id, disabled: true })),
    ],
  })
  const billBefore = gateway.bill
  const timer = setTimeout(() => void bed.home.stopAll(), TIMEOUT_MS)
  const { code, stdout, stderr } = await bed.headless(task.prompt).finally(() => clearTimeout(timer))
  await gateway.settled()

  const verdict = task.isSolved(stdout, bed.workspace) ? 'solved' : 'wrong'
  const result = code === 0 ? verdict : gateway.stopped ? 'stopped' : 'failed'
  const fault = result === 'failed' ? `dsh exited with ${code}: ${stderr.trim()}` : undefined
  return { task: task.name, windowed, result, fault, bill: gateway.bill - billBefore, ...(await recorded(bed)) }
}
