import { setTimeout as sleep } from 'node:timers/promises'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import type { Health } from '@dsh-context-kit/dsh-adapter/server/health'
import type { Config } from '../config.ts'
import type { CallSink } from './recorder.ts'

/** How long unloading waits for the last spans, which is all that a dead collector can delay. */
const FLUSH_WAIT_MS = 1500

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
  ctx.effect(
    () => () =>
      Promise.race([
        loading.then((sender) => sender.close()).catch(failed),
        sleep(FLUSH_WAIT_MS, undefined, { ref: false }),
      ]),
  )
  return (call, rootId) => void loading.then((sender) => sender.send(call, rootId)).catch(failed)
}
