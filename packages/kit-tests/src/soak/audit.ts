/** Compares what the kit stored with what it acknowledged. Each check returns its faults. */
import { globSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Testbed } from '@dsh-context-kit/testkit'
import { findLeaks } from '@dsh-context-kit/testkit/secrets'
import type { FakeSecret } from '@dsh-context-kit/testkit/secrets'
import type { Totals, UsageRow } from '../../../context-taxonomy/src/domain/usage.ts'
import type { TaxonomyProtocol } from '../../../context-taxonomy/src/protocol.ts'
import type { Worker } from './worker.ts'

function readAll(folder: string, pattern: string): string[] {
  return globSync(pattern, { cwd: folder }).map((path) => readFileSync(join(folder, path), 'utf8'))
}

export function folderBytes(folder: string): number {
  return globSync('**', { cwd: folder }).reduce(
    (sum, path) => sum + (statSync(join(folder, path), { throwIfNoEntry: false })?.size ?? 0),
    0,
  )
}

/** Each of `marks` must lead exactly one of `records`. */
function notOnce(what: string, marks: string[], records: string[], pattern: RegExp): string[] {
  const found = Map.groupBy(records, (record) => pattern.exec(record)?.[1])
  return marks
    .filter((mark) => found.get(mark)?.length !== 1)
    .map((mark) => `${what} ${mark} is stored ${found.get(mark)?.length ?? 0} times`)
}

export async function lostRecords(bed: Testbed, { session, acknowledged }: Worker): Promise<string[]> {
  const finishedCalls = readAll(join(bed.home.path, 'call-trace'), '*.jsonl')
    .flatMap((text) => text.split('\n'))
    .filter((line) => line.includes('"name":"bash"') && !line.includes('"status":"running"'))
  const documents = readAll(join(bed.workspace, 'knowledge'), '**/*.md')
  const ledger = readFileSync(join(bed.workspace, '.dsh/memory/checkpoints.md'), 'utf8').split('\n')
  const overview = await bed.web.plugin<TaxonomyProtocol>('context-taxonomy')('overview', { sessionId: session.id })
  const captured = overview!.calls.filter(({ status }) => status === 'completed').length
  const notesTurn = Number(/Reached turn (\d+)/.exec((await session.command('/notes')).text)?.[1] ?? 0)
  return [
    ...notOnce('the call', acknowledged.calls, finishedCalls, /"command":": (mark\w+);/),
    ...notOnce('the document', acknowledged.documents, documents, /(?:^title: Lesson |^)(mark\w+)(?: is settled|$)/m),
    ...notOnce('the checkpoint', acknowledged.checkpoints, ledger, /\] (mark\w+) \|/),
    ...(captured < acknowledged.modelCalls
      ? [`${captured} of ${acknowledged.modelCalls} model calls are captured`]
      : []),
    ...(overview!.damaged ? ['the captures are damaged'] : []),
    ...(notesTurn < acknowledged.notesTurn
      ? [`the notes are of turn ${notesTurn}, not ${acknowledged.notesTurn}`]
      : []),
  ]
}

/** A kill may lose the calls that were in flight, but none that was acknowledged, and none may be counted twice. */
export async function miscountedUsage(bed: Testbed, workers: Worker[]): Promise<string[]> {
  const { stdout, stderr, code } = await bed.dshKit(['cost', '--by', 'session', '--json'])
  if (code !== 0) return [stderr]
  const { total, rows } = JSON.parse(stdout) as { total: Totals; rows: UsageRow[] }
  const billed = bed.model.requests.reduce((sum, { outputTokens }) => sum + outputTokens, 0)
  const short = workers.filter(
    ({ session, acknowledged }) => (rows.find(({ key }) => key === session.id)?.calls ?? 0) < acknowledged.modelCalls,
  )
  return [
    ...short.map(({ session }) => `the ledger lacks calls of ${session.id}`),
    ...(total.output > billed || total.calls > bed.model.requests.length
      ? [
          `the ledger has ${total.calls} calls and ${total.output} output tokens, of ${bed.model.requests.length} and ${billed}`,
        ]
      : []),
  ]
}

export function leakedSecrets(bed: Testbed, secrets: FakeSecret[]): string[] {
  return [
    ...['context-taxonomy', 'context-usage', 'call-trace', 'knowledge-sync'].map((name) => join(bed.home.path, name)),
    ...['knowledge', '.dsh'].map((name) => join(bed.workspace, name)),
  ].flatMap((folder) => findLeaks(folder, secrets))
}

/** Reads the whole log of every session that the model has seen, subagents' included. */
export async function unopenedSessions(bed: Testbed): Promise<{ sessions: number; faults: string[] }> {
  const ids = new Set(bed.model.agentRequests().map(({ sessionId }) => sessionId))
  const faults: string[] = []
  for (const id of ids) {
    await bed
      .session(id)
      .events()
      .then(
        (events) => events.length === 0 && faults.push(`${id} is empty`),
        (error: unknown) => faults.push(`${id} does not open: ${String(error)}`),
      )
  }
  return { sessions: ids.size, faults }
}
