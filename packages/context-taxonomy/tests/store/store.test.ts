import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { bytesIn, completed, Conversation, noise, openServices } from '../../bench/conversation.ts'
import { capturesFile, questions, recording, temporaryRoot } from '../support/store.ts'

const MIB = 1024 * 1024
const DAY = 86_400_000

function overwrite(path, offset, byte) {
  const bytes = readFileSync(path)
  bytes[offset] = byte
  writeFileSync(path, bytes)
}

test('format 1 opens, and takes another call', async () => {
  const root = temporaryRoot()
  cpSync(join(import.meta.dirname, '../frozen/v1'), root, { recursive: true })
  const services = openServices(root, { retentionDays: 36_500 })
  const chat = new Conversation({ id: 'frozen' })
  const { overview, report, items, text, numbers } = questions(services, chat.session)

  expect(await overview()).toMatchObject({ damaged: false, dropped: [{ from: 1, to: 1, reason: 'deleted' }] })
  expect(await report(3)).toMatchObject({ status: 'completed', promptTokens: 300, cache: { cause: 'intact' } })
  const [largest] = await items(3)
  expect(largest.name).toBe('bash: pnpm test')
  expect((await text(largest)).text).toBe('通过 ok\n'.repeat(100))
  await chat.record(services)
  expect(await numbers()).toEqual([2, 3, 4])
})

test('a text is stored once, also after a restart and under another call', async () => {
  const { root, chat, record } = recording()
  chat.run('cat a', noise(1, 100_000))
  await record()
  const size = bytesIn(root)
  chat.run('cat ./a', noise(1, 100_000))
  await chat.record(openServices(root))
  expect(bytesIn(root) - size).toBeLessThan(size / 20)
})

test("captures are bound to the session's id, creation time and directory", async () => {
  const { services, chat, record, numbers } = recording()
  await record()
  expect(await numbers()).toEqual([1])
  for (const other of [{ id: 'other' }, { createdAt: 2 }, { cwd: '/other' }]) {
    expect(await questions(services, { ...chat.session, ...other }).numbers()).toEqual([])
  }
})

test('a call is running until it ends, and unfinished to a later process', async () => {
  const { root, services, chat, report } = recording()
  const end = services.recorder.started(chat.request())
  expect((await report(1)).status).toBe('running')
  expect((await questions(openServices(root), chat.session).report(1)).status).toBe('unfinished')
  end(completed(50))
  expect(await report(1)).toMatchObject({ status: 'completed', promptTokens: 50 })
})

test('writers that share a folder and a session lose no call', async () => {
  const { root, chat, numbers } = recording()
  const write = async () => {
    const services = openServices(root)
    for (let call = 0; call < 10; call++) await chat.record(services)
  }
  await Promise.all([write(), write(), write(), write()])
  expect(await numbers()).toEqual(Array.from({ length: 40 }, (_, index) => index + 1))
})

describe('what is dropped is shown as dropped', () => {
  test('past maxCapturesPerSession, with the texts that only those calls used', async () => {
    const { root, chat, record, overview, json } = recording({ maxCapturesPerSession: 5 })
    chat.run('cat big', noise(1, 100_000))
    await record()
    chat.messages = []
    for (let call = 2; call <= 6; call++) {
      chat.say(`Message ${call}.`)
      await record()
    }
    expect((await overview()).dropped).toEqual([{ from: 1, to: 2, reason: 'limit' }])
    expect(JSON.parse((await json(6)).text).messages).toEqual(chat.messages)
    expect(bytesIn(root)).toBeLessThan(10_000)
  })

  test('past maxStoredBytes, the oldest sessions and calls first, and never files of others', async () => {
    const { root, services, chat, record, overview } = recording({ maxStoredBytes: MIB })
    writeFileSync(join(root, 'notes.txt'), 'Mine.')
    await record()
    const others = [new Conversation(), new Conversation(), new Conversation(), new Conversation()]
    for (const other of others) {
      for (let call = 0; call < 40; call++) {
        other.messages = []
        other.run('cat', noise(other.session.id + call, 30_000))
        await other.record(services)
        expect(bytesIn(root)).toBeLessThan(MIB)
      }
    }
    expect(await overview()).toMatchObject({ calls: [], dropped: [{ from: 1, to: 1, reason: 'quota' }] })
    const newest = await questions(services, others[3].session).overview()
    expect(newest.dropped).toEqual([{ from: 1, to: newest.calls[0].number - 1, reason: 'quota' }])
    expect(newest.calls.at(-1).number).toBe(40)
    expect(existsSync(join(root, 'notes.txt'))).toBe(true)
    await chat.record(services)
    expect(services.faults).toEqual([])
  })

  test('past retentionDays, whether or not the session is opened again', async () => {
    let days = 0
    const { root, services, record, overview } = recording({}, { now: () => Date.now() + days * DAY })
    const forgotten = new Conversation()
    forgotten.say(noise(1, 50_000))
    await forgotten.record(services)
    await record()
    days = 29
    await record()
    expect((await overview()).dropped).toEqual([])
    days = 32
    expect(await overview()).toMatchObject({ calls: [{ number: 2 }], dropped: [{ to: 1, reason: 'expired' }] })
    expect(bytesIn(root)).toBeLessThan(10_000)
  })

  test('past maxCaptureBytes, where a summary stays', async () => {
    const { root, chat, record, report, items, text, json, changes } = recording({ maxCaptureBytes: 10_000 })
    await record()
    chat.run('cat big', noise(1, 50_000))
    await record(completed(9000))
    expect(await report(2)).toMatchObject({ summaryOnly: true, promptTokens: 9000, cache: { cause: 'unknown' } })
    const [largest] = await items(2)
    expect(largest.name).toBe('bash: cat big')
    expect([await text(largest), await json(2)]).toEqual([{ omitted: 'not-stored' }, { omitted: 'not-stored' }])
    await expect(changes(2, 1)).rejects.toThrow('too large to keep whole')
    expect(bytesIn(root)).toBeLessThan(10_000)
  })

  test('past maxPendingCaptures', async () => {
    const { services, chat, record, overview, numbers } = recording({ maxPendingCaptures: 2 })
    for (let call = 0; call < 5; call++) services.recorder.started(chat.request())(completed())
    expect((await overview()).dropped).toEqual([{ from: 3, to: 5, reason: 'busy' }])
    await record()
    expect(await numbers()).toEqual([1, 2, 6])
  })

  test('while the folder cannot be written', async () => {
    const root = join(temporaryRoot(), 'blocked')
    const { services, record, overview } = recording({}, { root })
    writeFileSync(root, '')
    await record()
    expect(services.faults).toHaveLength(1)
    rmSync(root)
    await record()
    expect(await overview()).toMatchObject({ calls: [{ number: 2 }], dropped: [{ from: 1, to: 1, reason: 'failed' }] })
  })
})

describe('a spoilt file', () => {
  async function twoCalls() {
    const { root, chat, record } = recording()
    await record()
    const path = capturesFile(root)
    const firstEnd = statSync(path).size
    chat.say('More.')
    await record()
    const services = openServices(root)
    return { path, firstEnd, services, record: () => chat.record(services), ...questions(services, chat.session) }
  }

  test('loses only the frame that a killed writer left unfinished', async () => {
    const { path, firstEnd, record, overview, json } = await twoCalls()
    truncateSync(path, firstEnd + 30)
    expect(await overview()).toMatchObject({ calls: [{ number: 1 }], damaged: false })
    await record()
    expect((await json(2)).text).toContain('More.')
  })

  test('says that it is damaged, also once it has been written to again', async () => {
    const { path, firstEnd, record, overview, numbers } = await twoCalls()
    overwrite(path, firstEnd + 8, 0)
    expect(await overview()).toMatchObject({ calls: [{ number: 1 }], damaged: true })
    await record()
    expect(await numbers()).toEqual([1, 3])
    expect(await overview()).toMatchObject({ damaged: false, dropped: [{ from: 2, reason: 'damaged' }] })
  })

  test('of a newer format is reported and left as it is', async () => {
    const { path, record, overview } = await twoCalls()
    overwrite(path, 7, 2)
    const before = readFileSync(path)
    await record()
    await expect(overview()).rejects.toThrow('written by a newer context-taxonomy')
    expect(readFileSync(path)).toEqual(before)
  })
})

test('a session that outgrew a quota which was lowered since is trimmed, and capture goes on', async () => {
  const { root, chat, record } = recording()
  for (let call = 1; call <= 30; call++) {
    chat.messages = []
    chat.run('cat', noise(call, 100_000))
    await record()
  }
  const maxStoredBytes = 1024 * 1024
  expect(bytesIn(root)).toBeGreaterThan(maxStoredBytes)

  const lowered = openServices(root, { maxStoredBytes })
  await chat.record(lowered)
  expect(lowered.faults).toEqual([])
  expect(bytesIn(root)).toBeLessThan(maxStoredBytes)
  const { calls, dropped } = await questions(lowered, chat.session).overview()
  expect(calls.at(-1).number).toBe(31)
  expect(dropped).toEqual([{ from: 1, to: calls[0].number - 1, reason: 'quota' }])
})

test('a quota that is lowered below what the notes of dropped sessions take does not cost the next call', async () => {
  const root = temporaryRoot()
  const before = openServices(root)
  for (let session = 0; session < 300; session++) await new Conversation().record(before)

  const lowered = openServices(root, { maxStoredBytes: MIB })
  const chat = new Conversation()
  await chat.record(lowered)
  expect(lowered.faults).toEqual([])
  expect(await questions(lowered, chat.session).numbers()).toEqual([1])
  expect(readdirSync(root).length * 4096).toBeLessThan(MIB)
})

test('the notes of sessions that still have captures count in full towards the quota', async () => {
  const root = temporaryRoot()
  const before = openServices(root)
  for (let session = 0; session < 150; session++) {
    const earlier = new Conversation()
    await earlier.record(before)
    await before.inspector.delete(earlier.session)
    await earlier.record(before)
  }

  const lowered = openServices(root, { maxStoredBytes: MIB })
  await new Conversation().record(lowered)
  expect(lowered.faults).toEqual([])
  expect(readdirSync(root).length * 4096).toBeLessThan(MIB)
})
