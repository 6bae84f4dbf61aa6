import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { Launcher } from '../../src/store/snapshots/launcher.ts'

describe.runIf(process.platform === 'linux')('programs started from a waiting shell', () => {
  const limits = { timeout: 60_000, maxBuffer: 2 ** 24 }
  const launcher = new Launcher(() => ({ PATH: process.env.PATH }))
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'launcher-')))
  const sh = (script, more) => launcher.run({ argv: ['sh', '-c', script], ...more }, limits)
  const shellId = async () => /PPid:\s+(\d+)/.exec((await sh('cat /proc/$PPID/status')).stdout)[1]
  const isRunning = (id) => {
    try {
      return !/State:\s+Z/.test(readFileSync(`/proc/${id}/status`, 'utf8'))
    } catch {
      return false
    }
  }
  afterAll(() => {
    launcher.rest()
    rmSync(folder, { recursive: true })
  })

  test('arguments, variables, folders and input stay text, whatever they hold', async () => {
    const unit = fc.constantFrom(...`'"\\$\`(){};&|<>*?!#%~- \n\r\tcn017购`.split(''), '😀', '$(echo x)', '\\c', '%s')
    const text = fc.string({ unit })
    const property = fc.asyncProperty(text, fc.array(text), async (word, records) => {
      const cwd = join(folder, `in ${word}`)
      mkdirSync(cwd, { recursive: true })
      const input = records.join('\0')
      const argv = ['sh', '-c', 'printf "%s|%s|" "$1" "$WORD"; pwd -P; cat', 'sh', word]
      const { status, stdout } = await launcher.run({ argv, cwd, env: { WORD: word }, input }, limits)
      expect([status, String(stdout)]).toEqual([0, `${word}|${word}|${cwd}\n${input}`])
    })
    await fc.assert(property, { seed: 1, numRuns: 200 })
  })

  test('large outputs of runs side by side stay apart, and errors come with their status', async () => {
    const runs = [1, 2, 3, 4, 5, 6].map((n) => sh(`head -c ${n}00000 /dev/zero; echo "错误 ${n}" >&2; exit ${n}`))
    for (const [at, { status, stdout, stderr }] of (await Promise.all(runs)).entries()) {
      expect([status, stderr]).toEqual([at + 1, `错误 ${at + 1}`])
      expect(stdout.equals(Buffer.alloc((at + 1) * 100_000))).toBe(true)
    }
  })

  test('one shell serves run after run, and keeps nothing of the last', async () => {
    launcher.rest()
    const first = await shellId()
    await sh('true', { cwd: folder, env: { WORD: 'kept' }, input: 'echo unread\n' })
    expect(String((await sh('echo "$WORD"; pwd; cat')).stdout)).toBe('\n/\n')
    expect(await shellId()).toBe(first)
    launcher.rest()
    await expect.poll(() => isRunning(first)).toBe(false)
  })

  test('a missing program and a missing folder are told apart', async () => {
    expect((await launcher.run({ argv: ['no-such-program'] }, limits)).status).toBe('missing')
    const gone = await sh('echo ran', { cwd: join(folder, 'gone') })
    expect(gone).toEqual({
      status: expect.any(Number),
      stdout: Buffer.alloc(0),
      stderr: expect.stringContaining('gone'),
    })
  })

  test('a program that runs too long or prints too much is stopped, and the next one works', async () => {
    const argv = ['sh', '-c', 'echo $$ > id; exec yes']
    await expect(launcher.run({ argv, cwd: folder }, limits)).rejects.toThrow('printed more than')
    await expect.poll(() => isRunning(Number(readFileSync(join(folder, 'id'))))).toBe(false)
    expect((await launcher.run({ argv: ['sleep', '600'] }, { ...limits, timeout: 50 })).status).toBe('timeout')
    expect((await sh('true')).status).toBe(0)
  })

  test('a shell that is killed fails the run that it had, and no other', async () => {
    launcher.rest()
    const id = Number(await shellId())
    const running = launcher.run({ argv: ['sleep', '600'] }, limits)
    process.kill(id, 'SIGKILL')
    await expect(running).rejects.toThrow('sleep was interrupted')
    expect((await sh('true')).status).toBe(0)
  })
})
