/**
 * How the system prompt is put together and reaches the log. Follows:
 * - core/system-prompt/src/index.ts@014d02b9 (sections and variables)
 * - core/system-prompt/src/index.ts@0.1.7 (listeners may change the tools; at 014d02b9 they are not given them)
 * - core/agent-loop/src/runtime-context.ts@0.1.7 (a changed prompt is appended whole)
 * - core/system-prompt/src/{admission.ts@292efc07,projection.ts@206819cc} (on 0.2, only its changed sections are)
 */
import assert from 'node:assert/strict'
import { Service } from '@deepseek-ai/cordis'
import { message, text } from './session.ts'

/** Adds an entry for as long as the plugin that owns `ctx` is loaded. */
export function register(ctx, entries: Map<string, unknown>, name: string, value: unknown) {
  return ctx.effect(() => {
    assert(!entries.has(name), `"${name}" is already registered`)
    entries.set(name, value)
    return () => entries.delete(name)
  })
}

export class SystemPrompt extends Service {
  sections = new Map([['identity', { name: 'identity', order: -1000, text: 'You are an agent.' }]])
  variables = new Map()

  constructor(ctx) {
    super(ctx, 'systemPrompt')
  }

  section(section) {
    assert(Number.isFinite(section.order), 'order must be a finite number')
    return register(this.ctx, this.sections, section.name, section)
  }

  variable(name, provider) {
    assert.match(name, /^[a-z][a-z0-9_]*$/)
    return register(this.ctx, this.variables, name, provider)
  }

  async assemble(context) {
    const sections = [...this.sections.values()].sort((a, b) => a.order - b.order)
    const variables = Object.fromEntries([...this.variables].map(([name, provider]) => [name, provider(context)]))
    const tools = this.ctx.get('tools').schemas(context.agent)
    const ownsTools = context.agent?.shape.isSecondSeries
    const assembly = { sections, variables, ...(!ownsTools && { tools }) }
    const changed = await this.ctx.waterfall('system-prompt/assemble', assembly, context, async () => assembly)
    return ownsTools ? { ...changed, tools } : changed
  }
}

/** Each section's text by name. A reference that names no variable fails the turn. */
export function renderSections({ sections, variables }): Map<string, string> {
  const valueOf = (_reference, name) => variables[name] ?? assert.fail(`unknown prompt variable "{{${name}}}"`)
  return new Map(sections.map((section) => [section.name, section.text.replace(/\{\{(.*?)\}\}/g, valueOf)]))
}

/** Logs the prompt: in the first node after a cut, and otherwise as a later node, which keeps the cache. */
export function admitPrompt(session, shape, position, sections: Map<string, string>, before?: Map<string, string>) {
  const source =
    shape.format >= 4 ? { kind: 'system-prompt' } : { kind: 'plugin', plugin: '@deepseek-ai/dsh-system-prompt' }
  const write = (entries: [string, string][], replaced?: number) => {
    const texts = entries.map(([, value]) => value).filter(Boolean)
    const content = shape.isSecondSeries || texts.length === 0 ? texts.flatMap(text) : text(texts.join('\n\n'))
    const attributed = entries
      .filter(([, value]) => value)
      .map(([name], contentIndex) => ({ name, state: 'active', contentIndex }))
    const origin = shape.isSecondSeries ? { ...source, sections: attributed } : source
    const surface =
      replaced === undefined
        ? { surfaceOp: 'append' }
        : { surfaceOp: { op: 'replace', startSeq: replaced, endSeq: replaced }, sourceEventSeqs: [replaced] }
    session.append('system/message', { ...position, message: message('system', content, origin) }, surface)
  }

  if (!before) {
    const [head, ...later] = session.surface.nodes.filter((seq) => session.eventAt(seq).type === 'system/message')
    for (const seq of later) if (session.eventAt(seq).data.message.content.length > 0) write([], seq)
    return write([...sections], head)
  }
  const changed = [...sections].filter(([name, value]) => value !== (before.get(name) ?? ''))
  if (changed.length === 0) return
  if (!shape.isSecondSeries) return write([...sections])
  write(changed.map(([name, value]) => [name, value || `The earlier instructions from ${name} no longer apply.`]))
}
