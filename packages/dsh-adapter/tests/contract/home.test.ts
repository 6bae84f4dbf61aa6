/** A 0.2 home, read with no host running. `dsh-kit`'s own tests read one that the real host wrote. */
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { readSessionInfo, storedSessions } from '../../src/home/stored-sessions.ts'
import { writeSessionDatabase } from '../stand-in/session-database.ts'

const header = (id, cwd) => JSON.stringify({ version: 4, id, createdAt: 1, cwd })

function sessionsFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-sessions-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  mkdirSync(join(folder, '.segments'))
  return folder
}

test.each([1, 2])(
  'sessions in a database of schema %i are listed, latest first, in place of their old logs',
  (schema) => {
    const folder = sessionsFolder()
    writeSessionDatabase(folder, schema, [
      { header: header('imported', '/now'), inherited: 0, writtenAt: 60_000 },
      { header: '{"damaged', inherited: 0, writtenAt: 61_000 },
      { header: header('fork', '/now'), inherited: 7, writtenAt: 62_000 },
    ])
    for (const id of ['imported', 'unopened']) {
      mkdirSync(join(folder, 'project', id), { recursive: true })
      writeFileSync(join(folder, 'project', id, 'session.v4.jsonl'), `${header(id, '/before')}\n`)
      utimesSync(join(folder, 'project', id, 'session.v4.jsonl'), 1, 1)
    }
    expect(storedSessions(folder).map(readSessionInfo)).toMatchObject([
      { id: 'fork', inheritedEvents: 7 },
      { id: 'imported', cwd: '/now' },
      { id: 'unopened', cwd: '/before' },
    ])
  },
)

test('a database that cannot be read is named', () => {
  const folder = sessionsFolder()
  writeFileSync(join(folder, '.segments/sessions.sqlite'), 'Not a database. '.repeat(20))
  expect(() => storedSessions(folder)).toThrow(/sessions\.sqlite: file is not a database/)
})
