import { mkdir, mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { openStore } from './open-store.ts'

/** A scratch folder with a project in it. `open` again is a restart, or another process. */
export async function scratch() {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'knowledge-')))
  const [home, project] = [join(folder, 'home'), join(folder, 'shop')]
  await mkdir(project)
  const opened = []
  onTestFinished(async () => {
    await Promise.all(opened.map(({ base }) => base.close()))
    await rm(folder, { recursive: true })
  })
  function open(config = {}, cwd = project) {
    const store = openStore(home, cwd, config)
    opened.push(store)
    return store
  }
  return { folder, home, project, root: join(project, 'knowledge'), open }
}
