import { readdir } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { checkFolder, checkStore } from '@dsh-context-kit/core/store-check'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import type { Health } from '@dsh-context-kit/dsh-adapter/server/health'
import type { Config } from '../config.ts'
import { NOTES_FOLDER, SESSION_FOLDER } from '../domain/naming.ts'
import { KnowledgeBase } from '../store/knowledge-base.ts'
import { Curator } from './curator.ts'
import { Finder } from '../store/finder.ts'
import { Page } from './page.ts'
import { Recorder } from './recorder.ts'

export interface Engine {
  finder: Finder
  recorder: Recorder
  curator: Curator
  page: Page
  /** How the paths of the documents that sessions save begin. */
  savedPaths(workspace: string): Promise<string[]>
  /** Throws unless a turn in `workspace` could be saved, as far as the disk goes. */
  check(workspace: string): Promise<void>
  close(): Promise<void>
}

async function savedPathsIn(root: string): Promise<string[]> {
  const names = await readdir(root).catch(() => [])
  const subagents = names.filter((name) => SESSION_FOLDER.test(name) && !name.startsWith('session-'))
  return [join(root, 'session-'), ...[NOTES_FOLDER, ...subagents].map((name) => join(root, name) + sep)]
}

export function createEngine(ctx: HostContext, home: string, config: Config, health: Health): Engine {
  const base = new KnowledgeBase(home, config, (activity, error) => health.failed(activity, error))
  return {
    finder: new Finder(base),
    recorder: new Recorder(ctx, base, health),
    curator: new Curator(ctx, base),
    page: new Page(ctx, base),
    savedPaths: async (workspace) =>
      (await Promise.all((await base.scope(workspace)).roots.map(({ path }) => savedPathsIn(path)))).flat(),
    async check(workspace) {
      await checkStore(home)
      await checkFolder((await base.scope(workspace)).roots[0].path)
    },
    close: () => base.close(),
  }
}
