/** A conversation in the host's shapes, for driving the recorder without a host. */
import { createHash, randomUUID } from 'node:crypto'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { SessionInfo } from '@dsh-context-kit/core/events'
import type { ModelOutcome, ModelRequest, SystemSection } from '@dsh-context-kit/core/model-call'
import { configSchema } from '../src/config.ts'
import type { Config } from '../src/config.ts'
import { createServices } from '../src/host/services.ts'
import type { Services } from '../src/host/services.ts'

export function openServices(
  root: string,
  config: Partial<Config> = {},
  now?: () => number,
): Services & { faults: unknown[] } {
  const faults: unknown[] = []
  const health = {
    worked: () => {},
    check: () => {},
    failed: (_activity: string, error: unknown) => void faults.push(error),
  }
  return { ...createServices(root, configSchema.parse(config), health, now), faults }
}

export function bytesIn(root: string): number {
  return readdirSync(root).reduce((total, name) => total + statSync(join(root, name)).size, 0)
}

/** Words that compress badly and that redaction leaves alone. */
export function noise(seed: string | number, length: number): string {
  const bytes = createHash('shake256', { outputLength: length }).update(String(seed)).digest()
  return Buffer.from(bytes.map((byte, index) => (index % 8 === 7 ? 32 : 97 + (byte % 26)))).toString()
}

export function completed(prompt?: number, cached?: number): ModelOutcome {
  const usage =
    prompt === undefined
      ? undefined
      : { uncachedInputTokens: prompt - (cached ?? 0), cacheReadTokens: cached, outputTokens: 10 }
  return { status: 'completed', durationMs: 5, reasoned: false, calls: [], usage }
}

export class Conversation {
  readonly session: SessionInfo
  system: SystemSection[] = [{ name: 'persona', text: 'You are a careful coding agent.' }]
  tools: { name: string; description?: string }[] = [{ name: 'bash', description: 'Runs a command.' }]
  messages: object[] = []

  constructor(session: Partial<SessionInfo> = {}) {
    this.session = { id: randomUUID(), createdAt: 1, cwd: '/shop', isSubagent: false, inheritedEvents: 0, ...session }
  }

  add(role: string, content: object[], source: object): void {
    this.messages.push(Object.freeze({ id: randomUUID(), role, content, source }))
  }

  say(text: string, source: object = { kind: 'user' }): void {
    this.add('user', [{ type: 'text', text }], source)
  }

  /** A reply that runs a command, and its result. */
  run(command: string, output: string, { reasoning = '', callId = `call_${randomUUID().slice(0, 13)}` } = {}): void {
    const call = { type: 'tool-call', id: callId, name: 'bash', arguments: JSON.stringify({ command }) }
    this.add('assistant', reasoning ? [{ type: 'reasoning', text: reasoning }, call] : [call], { kind: 'model' })
    const result = { type: 'tool-result', toolCallId: callId, content: [{ type: 'text', text: output }] }
    this.add('user', [result], { kind: 'tool', callId })
  }

  request(overrides: Partial<ModelRequest> = {}): ModelRequest {
    const route = { provider: 'deepseek-official', model: overrides.model ?? 'deepseek-v4-flash' }
    return {
      session: this.session,
      time: Date.now(),
      attempt: 1,
      ...route,
      contextWindow: 1_000_000,
      mayReason: true,
      options: route,
      unknown: {},
      system: [...this.system],
      tools: [...this.tools],
      messages: [...this.messages],
      ...overrides,
    }
  }

  /** Records one whole call and waits until it is on disk. */
  async record(
    { recorder }: Services,
    outcome: ModelOutcome = completed(),
    overrides: Partial<ModelRequest> = {},
  ): Promise<void> {
    recorder.started(this.request(overrides))(outcome)
    await recorder.flush()
  }
}
