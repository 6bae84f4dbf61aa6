import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Process } from '@dsh-context-kit/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { openStore } from './helpers.ts'

function startWriter(folder, name, count, launcher = []) {
  const script = join(import.meta.dirname, 'writer-process.ts')
  const writer = new Process([...launcher, process.execPath, script, folder, name, String(count)])
  onTestFinished(() => writer.stop('SIGKILL'))
  return writer
}

const acknowledged = ({ stdout }) => stdout.split('\n').slice(0, -1)
const storedIds = (reader) => [...reader.calls({})].map(({ id }) => id)

test('eight writers across rotations, one killed: every acknowledged record is there exactly once', async () => {
  const { folder, reader, write, segments } = openStore()
  const survivors = [1, 2, 3, 4, 5, 6, 7].map((index) => startWriter(folder, `w${index}`, 200))
  await once(survivors[0].child.stdout, 'data')
  const victim = startWriter(folder, 'victim', Infinity)
  await expect.poll(() => acknowledged(victim).length, { interval: 1 }).toBeGreaterThan(20)
  await victim.stop('SIGKILL')
  await Promise.all([victim.finished, ...survivors.map((writer) => writer.succeeded())])
  expect(survivors.flatMap(acknowledged)).toHaveLength(1400)
  expect(segments().length).toBeGreaterThan(100)

  const expected = [...[victim, ...survivors].flatMap(acknowledged), write().id]
  // The victim may have written one record more than it lived to acknowledge.
  const settled = (ids) => ids.filter((id) => id !== `victim-${acknowledged(victim).length}`).sort()
  // The reader would hide a record that was written twice, so the files are searched too.
  const onDisk = segments().flatMap((path) => readFileSync(path, 'utf8').match(/(?<="id":")[^"]+/g) ?? [])
  expect(settled(onDisk)).toEqual(settled(expected))
  expect(settled(storedIds(reader))).toEqual(settled(expected))
})

test('another process goes on recording after a clear', async () => {
  const { folder, reader } = openStore()
  const other = startWriter(folder, 'other', 1e6)
  await once(other.child.stdout, 'data')
  await reader.clear({})
  // What it acknowledges from here on may have been written before the clear, but not a hundred records' worth.
  const later = `other-${acknowledged(other).length + 100}`
  await expect.poll(() => storedIds(reader)).toContain(later)
  expect(storedIds(reader)).not.toContain('other-0')
  await other.stop()
  expect(other.stderr).toBe('')
})

test('a disk that takes only part of a record is left without a torn line', async () => {
  const { folder, reader, segments } = openStore()
  const writer = startWriter(folder, 'full', 6, ['bash', '-c', 'ulimit -f 6 && exec "$@"', 'bash'])
  const { stderr } = await writer.succeeded()
  expect(stderr).toBe('EFBIG\nEFBIG\n')
  expect(acknowledged(writer)).toEqual(['full-0', 'full-1', 'full-3', 'full-5'])
  expect(storedIds(reader).reverse()).toEqual(acknowledged(writer))
  expect(readFileSync(segments()[0], 'utf8').split('\n')).toHaveLength(5)
})
