import { hash } from 'node:crypto'
import type { SessionInfo } from '@dsh-context-kit/core/events'
import { projectKey } from '@dsh-context-kit/core/workspace'
import type { ToolOff } from '../domain/reports.ts'
import type { ToolScope } from '../domain/vocabulary.ts'
import { findList, ToolsOffFile } from '../store/tools-off.ts'
import type { OffList } from '../store/tools-off.ts'

async function projectHash({ cwd = process.cwd() }: SessionInfo): Promise<string> {
  return hash('sha256', await projectKey(cwd)).slice(0, 32)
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
      // If this fails, the fork still follows its parent, and the next step tries again.
      await this.#file.change('session', owner.id, (current) => sessionTools(current, owner)).catch(() => undefined)
    }
    const shared = findList(lists, 'project', await projectHash(owner))?.tools ?? []
    return [
      ...own.map(({ name }): ToolOff => ({ tool: name, scope: 'session' })),
      ...shared.map(({ name }): ToolOff => ({ tool: name, scope: 'project' })),
    ]
  }

  async set(session: SessionInfo, scope: ToolScope, tools: readonly string[], off: boolean): Promise<void> {
    const owner = await this.#ownerOf(session)
    const key = scope === 'session' ? owner.id : await projectHash(owner)
    const named = new Set(tools)
    await this.#file.change(scope, key, (lists) => {
      const before = scope === 'session' ? sessionTools(lists, owner) : (findList(lists, scope, key)?.tools ?? [])
      const added = off ? [...named].map((name) => ({ name, since: Date.now() })) : []
      return [...before.filter(({ name }) => !named.has(name)), ...added]
    })
  }
}
