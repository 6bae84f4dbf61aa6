import { hash } from 'node:crypto'
import { unlessMissing } from '@dsh-context-kit/core/errors'
import type { SessionInfo } from '@dsh-context-kit/core/events'
import { pathKey } from '@dsh-context-kit/core/paths'
import { locate } from '@dsh-context-kit/core/workspace'
import type { ToolOff } from '../domain/reports.ts'
import type { ToolScope } from '../domain/vocabulary.ts'
import { findList, ToolsOffFile } from '../store/tools-off.ts'
import type { OffList } from '../store/tools-off.ts'

async function projectKey({ cwd = process.cwd() }: SessionInfo): Promise<string> {
  const project = (await unlessMissing(locate(cwd)))?.project ?? cwd
  return hash('sha256', pathKey(project)).slice(0, 32)
}

/** A fork starts with what was off in its parent, whose cache it shares, and then goes its own way. */
function sessionTools(lists: readonly OffList[], { id, parentId, createdAt }: SessionInfo): OffList['tools'] {
  const own = findList(lists, 'session', id)
  return own?.tools ?? findList(lists, 'session', parentId)?.tools.filter(({ since }) => since <= createdAt) ?? []
}

/** Which tools are off for a session. A subagent has those of the session that a person talks to. */
export class ToolSwitch {
  readonly #file: ToolsOffFile
  readonly #ownerOf: (session: SessionInfo) => Promise<SessionInfo>

  constructor(root: string, ownerOf: (session: SessionInfo) => Promise<SessionInfo>) {
    this.#file = new ToolsOffFile(root)
    this.#ownerOf = ownerOf
  }

  async list(session: SessionInfo): Promise<ToolOff[]> {
    const lists = await this.#file.read()
    if (lists.length === 0) return []
    const owner = await this.#ownerOf(session)
    const own = sessionTools(lists, owner)
    if (own.length > 0 && !findList(lists, 'session', owner.id)) {
      await this.#file.change('session', owner.id, (current) => sessionTools(current, owner))
    }
    const shared = findList(lists, 'project', await projectKey(owner))?.tools ?? []
    return [
      ...own.map(({ name }): ToolOff => ({ tool: name, scope: 'session' })),
      ...shared.map(({ name }): ToolOff => ({ tool: name, scope: 'project' })),
    ]
  }

  async set(session: SessionInfo, scope: ToolScope, tools: readonly string[], off: boolean): Promise<void> {
    const owner = await this.#ownerOf(session)
    const key = scope === 'session' ? owner.id : await projectKey(owner)
    const named = new Set(tools)
    await this.#file.change(scope, key, (lists) => {
      const before = scope === 'session' ? sessionTools(lists, owner) : (findList(lists, scope, key)?.tools ?? [])
      const added = off ? [...named].map((name) => ({ name, since: Date.now() })) : []
      return [...before.filter(({ name }) => !named.has(name)), ...added]
    })
  }
}
