import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
// By path, since the adapter's tests depend on this package.
import { rpcOver } from '../../../dsh-adapter/src/protocol.ts'
import type { Protocol, Rpc } from '../../../dsh-adapter/src/protocol.ts'
import type { DshHome, LaunchOptions } from './home.ts'
import type { Process } from './process.ts'

export interface WebOptions extends LaunchOptions {
  /** Launcher arguments, such as `['--patch', file]`. */
  args?: string[]
  /** Defaults to a free one. */
  port?: number
}

type RpcResult<T> = { ok: true; value: T } | { ok: false; error: unknown }

class HttpError extends Error {
  readonly status: number

  constructor(method: string, status: number, body: string) {
    super(`${method} answered HTTP ${status}: ${body}`)
    this.status = status
  }
}

/** A running `dsh web`. */
export class WebHost {
  readonly url: string
  readonly process: Process

  private constructor(url: string, process: Process) {
    this.url = url
    this.process = process
  }

  /** Resolves once the host answers; throws with its output if it exits first. */
  static async start(home: DshHome, { args = [], port = 0, ...options }: WebOptions = {}): Promise<WebHost> {
    const started = home.launch('web', [...args, '--no-open', '--port', String(port)], options)
    while (started.running) {
      const url = /http:\/\/[\w.]+:\d+(?=\S*\s)/.exec(started.stdout)?.[0]
      if (url !== undefined) {
        const host = new WebHost(url, started)
        const answer = await host.rpc('session.list', {}).catch((error: unknown) => error)
        // Waiting does not help with a host that wants a sign-in.
        if (answer instanceof HttpError && answer.status === 401) throw answer
        if (!(answer instanceof Error)) return host
      }
      await sleep(20)
    }
    const { code, stdout, stderr } = await started.finished
    throw new Error(`dsh web exited with ${code}\n${stdout}${stderr}`)
  }

  /** Calls one of the host's methods, or one on a plugin's `channel`, as its page does. */
  async rpc<T>(method: string, payload: unknown, channel: string = '/api'): Promise<T> {
    const response = await fetch(`${this.url}${channel}/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    })
    if (!response.ok) throw new HttpError(method, response.status, await response.text())
    const { result } = (await response.json()) as { result: RpcResult<T> }
    if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result.error)}`)
    return result.value
  }

  /** Calls the endpoints that a plugin serves with `serveRpc`: `await web.plugin('call-trace')('list', {})`. */
  plugin<P extends Protocol>(name: string): Rpc<P> {
    return rpcOver((channel, method, payload) => this.rpc(method, payload, channel), name)
  }

  /** Starts a session in a workspace that the page lists, and returns its id. */
  async createSession(path: string, agentPreset?: string): Promise<string> {
    const { workspace } = await this.rpc<{ workspace: { workspaceId: string } }>('workspace.create', { path })
    const payload = { workspaceId: workspace.workspaceId, agentPreset }
    return (await this.rpc<{ sessionId: string }>('session.create', payload)).sessionId
  }

  stop(signal?: NodeJS.Signals): Promise<void> {
    return this.process.stop(signal)
  }
}
