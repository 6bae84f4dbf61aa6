import { Refusal } from '@dsh-context-kit/core/errors'
import { rpcOver } from '../protocol.ts'
import type { HostCall, Protocol, Rpc } from '../protocol.ts'
import { requireService } from '../server/context.ts'
import type { HostContext } from '../server/context.ts'
import { useEnvironment } from './view-context.ts'

type Result = { ok: true; value: unknown } | { ok: false; error: { message: string } }

interface Connection {
  /** Gone from the hosts that mount endpoints under `/api`. */
  api?: unknown
  rpc: { call(channel: string, method: string, payload: unknown, signal?: AbortSignal): Promise<Result> }
}

/** `fetch` reports every network failure as a `TypeError`, in words that differ by browser. */
export function explainUnreachable(error: unknown): never {
  if (!(error instanceof TypeError)) throw error
  throw new Refusal('unreachable', {
    en: 'DSH cannot be reached. Is it still running?',
    zh: '无法连接 DSH，它还在运行吗？',
  })
}

/** Calls what `serveRpc` serves for `plugin`. It goes through the host's own caller, which Desktop reroutes. */
export function connectRpc<P extends Protocol>(ctx: HostContext, plugin: string): Rpc<P> {
  const connection = requireService<Connection>(ctx, 'connection')
  const call: HostCall = async (...request) => {
    const result = await connection.rpc.call(...request).catch(explainUnreachable)
    if (!result.ok) throw new Error(result.error.message)
    return result.value
  }
  return rpcOver(call, plugin, connection.api === undefined)
}

/** The caller of the view's own plugin. It is the same function on every render. */
export function useRpc<P extends Protocol>(): Rpc<P> {
  return useEnvironment().rpc as Rpc<P>
}
