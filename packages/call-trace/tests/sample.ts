import { randomBytes } from 'node:crypto'
import { readdirSync } from 'node:fs'
import type { TracedCall } from '../src/domain/call.ts'
import { statOf } from '../src/store/segments.ts'

export const LIMITS = { maxFileBytes: 5 * 2 ** 20, maxTotalBytes: 256 * 2 ** 20, retentionDays: 30 }

export function sampleCall(fields: Partial<TracedCall> = {}): TracedCall {
  return {
    ts: new Date().toISOString(),
    name: 'bash',
    status: 'ok',
    durationMs: 12,
    args: { command: 'pnpm test' },
    summary: 'Passed.',
    turn: 1,
    step: 1,
    id: randomBytes(8).toString('hex'),
    callId: 'call_1',
    agentId: 'one',
    sessionId: 'one',
    cwd: '/shop',
    ...fields,
  }
}

export function bytesIn(folder: string): number {
  return readdirSync(folder).reduce((sum, name) => sum + (statOf(folder, name)?.size ?? 0), 0)
}
