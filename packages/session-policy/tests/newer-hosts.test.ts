// What only newer hosts do to a rewind. The adapter's contract suites run the plugin's main jobs on the same stand-ins.
import { describe, expect, test } from 'vitest'
import { shapes } from '../../dsh-adapter/tests/stand-in/shapes.ts'
import { StandIn } from '../../dsh-adapter/tests/stand-in/stand-in.ts'
import * as agentRewind from '../src/rewind.ts'
import { memoryFile, rewoundSession, turnCount } from './support/session.ts'

describe.each(shapes)('on a stand-in for $release', (shape) => {
  test("a checkpoint still names its turn after a migration gives its seq to another turn's end", async () => {
    await using host = await StandIn.create(shape, [[agentRewind]])
    const session = await host.newSession()
    for (const prompt of ['One.', 'Two.']) await session.turn(prompt)
    await session.command('/checkpoint two')
    await session.turn('Three.')
    const [first, second] = (await session.events()).filter(({ type }) => type === 'turn/end')
    expect(await memoryFile(host.workspace, 'checkpoints')).toContain(`two | session=${session.id} | seq=${second.seq}`)

    await host.migrate(session.id, second.seq - first.seq)
    expect(await turnCount(rewoundSession(host, (await session.command('/rewind two')).text))).toBe(2)
  })

  test("without the web profile's fork, a rewind is refused and no log is written by hand", async () => {
    await using host = await StandIn.create(shape, [[agentRewind]])
    const session = await host.newSession()
    await session.turn('One.')
    host.without = ['sessionController']
    await host.restartWeb()
    const text = expect.stringContaining('Rewind from the web profile')
    expect(await session.command('/rewind auto-turn')).toEqual({ kind: 'error', text })
  })
})
