/** Slash commands. Follows interaction/commands/src/index.ts@5321813d. */
import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { Service } from '@deepseek-ai/cordis'
import { register } from './prompt.ts'

export class Commands extends Service {
  definitions = new Map()

  constructor(ctx) {
    super(ctx, 'commands')
  }

  register(definition) {
    assert.match(definition.name, /^[a-z][a-z0-9_-]*$/)
    assert(definition.description.trim() && (!definition.input || definition.input.hint.trim()), 'a text is empty')
    const layer = 'ownerAgent' in this.ctx ? this.ctx.ownerAgent.commands : this.definitions
    return register(this.ctx, layer, definition.name, definition)
  }

  async execute(agent, line: string) {
    const [, name, rawInput] = /^\/(\S+)(.*)$/s.exec(line)
    const definition = agent.commands.get(name) ?? this.definitions.get(name)
    if (!definition) return undefined
    const commandId = randomUUID()
    agent.session.append('command/run', { commandId, name, args: rawInput, source: { kind: 'user' } })
    const { signal } = new AbortController()
    const result = await definition.handler({ commandId, agent, rawInput, attachments: [], signal })
    assert(result.kind === 'success' || (result.kind === 'error' && result.text.trim()), 'error text must not be empty')
    agent.session.append('command/done', { commandId, ...result })
    return { commandId, result }
  }
}
