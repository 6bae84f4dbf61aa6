import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { TraceReader } from '../../src/store/reader.ts'
import { TraceWriter } from '../../src/store/writer.ts'
import { LIMITS, sampleCall } from '../sample.ts'

/** A store in a temporary folder. */
export function openStore(overrides = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'call-trace-'))
  const limits = { ...LIMITS, ...overrides }
  const faults = []
  const writer = new TraceWriter(folder, limits, (error) => faults.push(error))
  const reader = new TraceReader(folder, limits, (error) => faults.push(error))
  onTestFinished(async () => {
    await writer.close()
    rmSync(folder, { recursive: true })
  })
  const write = (fields = {}) => {
    const call = sampleCall(fields)
    writer.write({ agentIds: [...new Set([call.sessionId, call.agentId])], cwd: call.cwd }, call)
    return call
  }
  const segments = () =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.jsonl'))
      .sort()
      .map((name) => join(folder, name))
  return { folder, limits, faults, writer, reader, write, segments }
}

export const stepsOf = (calls) => calls.map(({ step }) => step)
