import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import type { Health } from '@dsh-context-kit/dsh-adapter/server/health'
import type { Config } from '../config.ts'
import type { CallSink } from './recorder.ts'

/** Sends calls to a collector if one is configured. Only then are the OpenTelemetry packages loaded. */
export function mountExport(
  ctx: HostContext,
  { endpoint, ...settings }: Config['otlp'],
  health: Health,
): CallSink | undefined {
  if (endpoint === undefined) return undefined
  const failed = (error: unknown): void => health.failed('Exporting spans', error)
  const loading = import('./spans.ts').then(({ SpanSender }) => new SpanSender(endpoint, settings, failed))
  loading.catch(failed)
  ctx.effect(() => () => loading.then((sender) => sender.close(), failed))
  return (call, rootId) => void loading.then((sender) => sender.send(call, rootId)).catch(failed)
}
