/** Long sessions for a real host to show, made without running each of their steps. */
import { cp, mkdtemp, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Testbed, WebSession } from '@dsh-context-kit/testkit'
import { TextGenerator } from '@dsh-context-kit/testkit/generated-text'
import { completed, Conversation, openServices } from './conversation.ts'

/** A real session whose captures are `calls` calls that never cut, with a 2 MB result of `cat huge.log` half way. */
export async function longSession(bed: Testbed, calls: number): Promise<WebSession> {
  const session = await bed.newSession()
  await session.turn('Hello.')
  await session.command('/context')
  const root = join(bed.home.path, 'context-taxonomy')
  const names = (await readdir(root)).filter((name) => name.endsWith('.captures'))
  const written = await Promise.all(names.map(async (name) => (await stat(join(root, name))).mtimeMs))
  const own = names[written.indexOf(Math.max(...written))]!

  const scratch = await mkdtemp(join(bed.root, 'seed-'))
  const { recorder, faults } = openServices(scratch)
  const [chat, text] = [new Conversation(), new TextGenerator(1)]
  for (let call = 1; call <= calls; call++) {
    if (call === calls / 2) chat.run('cat huge.log', text.code(2_000_000))
    else chat.run(`cat part-${call}.ts`, text.code(600))
    recorder.started(chat.request())(completed())
    if (call % 25 === 0 || call === calls) await recorder.flush()
  }
  if (faults.length > 0) throw faults[0]
  await cp(join(scratch, (await readdir(scratch))[0]!), join(root, own))
  await rm(scratch, { recursive: true })
  return session
}
