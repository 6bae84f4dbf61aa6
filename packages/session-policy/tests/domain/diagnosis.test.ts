import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { renderCapabilities, renderDiagnosis } from '../../src/domain/diagnosis.ts'
import type { HostFacts } from '../../src/domain/diagnosis.ts'

const host: HostFacts = {
  version: '0.2.1',
  tested: false,
  seams: [
    { seam: 'session list', status: 'invoked-ok', detail: '3 live' },
    { seam: 'persistence list', status: 'present', error: 'EIO' },
    { seam: 'fork', status: 'absent' },
  ],
}
const plugins = [{ plugin: 'call-trace', lastError: { time: 0, message: 'disk full' } }, { plugin: 'session-policy' }]

test('capabilities.md is written in format 1', () => {
  expect(renderCapabilities(host, plugins)).toBe(
    readFileSync(new URL('../frozen/capabilities-v1.md', import.meta.url), 'utf8'),
  )
})

test('the first line names everything that is wrong', () => {
  const report = renderDiagnosis({ ...host, plugins, notes: [] })
  expect(report).toMatch(/^Faults in: persistence list, fork, call-trace\. DSH 0\.2\.1 \(the kit has not been tested/)
  expect(report).toContain('- persistence list: present (the call failed: EIO)')
  expect(report).toContain('last error: 1970-01-01T00:00:00.000Z disk full')
})
