/** A stand-in that took anything would prove nothing, so each is shown to refuse what suits only another host. */
import { bash } from '@dsh-context-kit/testkit'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { assertMigratable } from '../stand-in/migration.ts'
import { message, text } from '../stand-in/session.ts'
import { shapes } from '../stand-in/shapes.ts'
import { StandIn } from '../stand-in/stand-in.ts'

const OLD_SOURCE = { kind: 'plugin', plugin: 'probe' }
const note = (source: object = { kind: 'user' }) => message('user', text('A note.'), source)
const replacing = (seq) => ({ surfaceOp: { op: 'replace', startSeq: seq, endSeq: seq }, sourceEventSeqs: [seq] })

describe.each(shapes)('a stand-in for $release', (shape) => {
  let host, session

  beforeAll(async () => {
    host = await StandIn.create(shape, [])
    const driven = await host.newSession()
    await driven.turn('Work.', [bash('true'), 'Worked.'])
    session = host.ctx.get('sessions').get(driven.id)
  })
  afterAll(() => host?.dispose())

  test('has none of the ways in that only 0.1.0-rc.8 has', () => {
    const { ctx } = host
    expect([session.events, ctx.get('apiProxy'), ctx.get('sessionPersistence').inspect]).toEqual(
      Array(3).fill(undefined),
    )
    expect(() => ctx.get('connection').rpc.handle('/probe')).toThrow('webServer')
  })

  test('refuses writes that its format does not allow', () => {
    const [head, prompt] = session.surface.nodes
    const result = session.latest('tool/result')
    const oldReplacement = { ...replacing(prompt), surfaceOp: { op: 'replace', start: prompt, end: prompt } }
    expect(() => session.append('user/message', note(), oldReplacement)).toThrow('invalid replace surfaceOp')
    expect(() => session.append('user/message', note(), replacing(head))).toThrow('system head')
    expect(() => session.append('tool/result', result.data, replacing(result.seq))).toThrow('outside an open turn')
    expect(() => session.append('probe/note', {})).toThrow('unknown event type')
    expect(() => session.append('compaction/start', { compactionId: 'a', turn: 1 })).toThrow('wrong owner')
  })

  test.runIf(shape.format >= 4)('refuses the source kind "plugin"', () => {
    expect(() => session.append('user/message', note(OLD_SOURCE), { surfaceOp: 'append' })).toThrow('producer-owned')
  })
})

describe('the migration from format 0', () => {
  const step = { type: 'step/start' }
  const logged = (source) => ({ type: 'user/message', surfaceOp: 'append', data: note(source) })

  test.each([
    ['a source kind of its own', [step, logged({ kind: 'plugin:probe' })], 'source'],
    ['an extra field', [step, logged({ ...OLD_SOURCE, window: 2 })], 'window'],
    ['a message before the first step', [logged(OLD_SOURCE), step], 'before the first step'],
  ])('refuses a plugin %s', (_title, events, reason) => {
    expect(() => assertMigratable(events)).toThrow(reason)
  })
})
