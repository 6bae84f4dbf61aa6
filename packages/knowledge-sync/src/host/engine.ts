import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import type { Health } from '@dsh-context-kit/dsh-adapter/server/health'
import type { Config } from '../config.ts'
import { KnowledgeBase } from '../store/knowledge-base.ts'
import { Finder } from './finder.ts'
import { Page } from './page.ts'
import { Recorder } from './recorder.ts'

export interface Engine {
  finder: Finder
  recorder: Recorder
  page: Page
  close(): Promise<void>
}

export function createEngine(ctx: HostContext, home: string, config: Config, health: Health): Engine {
  const base = new KnowledgeBase(home, config, (activity, error) => health.failed(activity, error))
  return {
    finder: new Finder(base),
    recorder: new Recorder(ctx, base, health),
    page: new Page(ctx, base),
    close: () => base.close(),
  }
}
