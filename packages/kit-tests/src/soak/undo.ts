/** Whether undo still works on the snapshots that the kills left. */
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash } from '@dsh-context-kit/testkit'
import type { Testbed } from '@dsh-context-kit/testkit'
import type { Worker } from './worker.ts'

export async function brokenUndo(bed: Testbed, { session, diary }: Worker): Promise<string[]> {
  const path = join(bed.workspace, diary)
  const before = readFileSync(path, 'utf8')
  await session.turn('Tidy up.', [bash(`rm ${diary}`), 'Tidied.'])
  const undone = await session.command('/undo')
  if (!existsSync(path) || readFileSync(path, 'utf8') !== before)
    return [`/undo did not restore ${diary}: ${undone.text}`]
  const redone = await session.command('/redo')
  if (existsSync(path)) return [`/redo did not remove ${diary}: ${redone.text}`]
  await bed.writeFiles({ [diary]: before })
  return []
}
