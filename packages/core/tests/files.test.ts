import { mkdir, mkdtemp, readFile, rm, stat, symlink, utimes } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { writePrivateFile } from '../src/files.ts'
import { withFileLock } from '../src/lock.ts'
import { isInside } from '../src/workspace.ts'

let root
beforeEach(async () => void (root = await mkdtemp(join(tmpdir(), 'dsh-kit-'))))
afterEach(() => rm(root, { recursive: true }))

test('a private file and its folder are for their owner alone', async () => {
  await writePrivateFile(join(root, 'store', 'file'), 'text')
  expect((await stat(join(root, 'store'))).mode & 0o777).toBe(0o700)
  expect((await stat(join(root, 'store', 'file'))).mode & 0o777).toBe(0o600)
})

test('writers under a lock lose no update', async () => {
  const path = join(root, 'count')
  await writePrivateFile(path, '0')
  const increment = async () => writePrivateFile(path, String(Number(await readFile(path, 'utf8')) + 1))
  await Promise.all(Array.from({ length: 12 }, () => withFileLock(path, increment)))
  expect(await readFile(path, 'utf8')).toBe('12')
})

test("a dead process's lock is taken over", async () => {
  const path = join(root, 'file')
  await mkdir(`${path}.lock`)
  await expect(withFileLock(path, async () => 'ran', 0)).rejects.toMatchObject({ code: 'ELOCKED' })
  await utimes(`${path}.lock`, new Date(0), new Date(0))
  expect(await withFileLock(path, async () => 'ran')).toBe('ran')
})

test('a path is inside a folder only if no symlink leads it out', async () => {
  const project = join(root, 'project')
  await mkdir(project)
  await symlink(root, join(project, 'out'))
  await symlink(join(root, 'not-yet'), join(project, 'dangling'))
  expect(await isInside(project, join(project, '..notes', 'new.md'))).toBe(true)
  expect(await isInside(project, join(project, 'out', 'new.md'))).toBe(false)
  expect(await isInside(project, join(project, 'dangling'))).toBe(false)
  expect(await isInside(project, `${project}-two`)).toBe(false)
})

test("of many waiters, one at a time takes over a dead process's lock", async () => {
  const path = join(root, 'contested')
  let [inside, most] = [0, 0]
  const work = async () => {
    most = Math.max(most, ++inside)
    await sleep(2)
    inside--
  }
  for (let round = 0; round < 20; round++) {
    await mkdir(`${path}.lock`)
    await utimes(`${path}.lock`, new Date(0), new Date(0))
    const wait = async (turns) => {
      while (turns-- > 0) await stat(root)
      await withFileLock(path, work)
    }
    await Promise.all([0, 1, 2, 3].map(wait))
  }
  expect(most).toBe(1)
})

test('a lock from before the clock was set back is taken over', async () => {
  const path = join(root, 'file')
  const tomorrow = new Date(Date.now() + 86_400_000)
  await mkdir(`${path}.lock`)
  await utimes(`${path}.lock`, tomorrow, tomorrow)
  expect(await withFileLock(path, async () => 'ran')).toBe('ran')
})
