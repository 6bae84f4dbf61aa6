import type { Redactor } from '@dsh-context-kit/core/redact'
import { redactedMessage } from '@dsh-context-kit/core/redaction-settings'
import { clip } from '@dsh-context-kit/core/text'
import type { HostContext } from './context.ts'

export interface HealthEntry {
  time: number
  message: string
}

export interface HealthReport {
  plugin: string
  lastWork?: HealthEntry
  lastError?: HealthEntry
}

export interface Health {
  /** Records that the plugin has just done its job, such as "saved a document". */
  worked(message: string): void
  /** Records a fault, redacted, and prints it, once per distinct `activity` until the plugin reloads. */
  failed(activity: string, error: unknown): void
}

/** Each plugin carries its own copy of this module, so they meet through a Cordis event. */
const COLLECT_EVENT = 'dsh-context-kit/health'

export function trackHealth(ctx: HostContext, plugin: string, redactor?: Redactor): Health {
  const report: HealthReport = { plugin }
  const printed = new Set<string>()
  ctx.on(COLLECT_EVENT, (reports: HealthReport[]) => void reports.push({ ...report }))
  return {
    worked(message) {
      report.lastWork = { time: Date.now(), message }
    },
    failed(activity, error) {
      const message = clip(`${activity}: ${redactedMessage(error, redactor)}`, 600)
      report.lastError = { time: Date.now(), message }
      if (printed.has(activity)) return
      printed.add(activity)
      // The stock profiles give `ctx.logger` no output, so a warning there would reach nobody.
      process.stderr.write(`${plugin}: ${message}\n`)
    },
  }
}

/** One report for each of the kit's plugins that is mounted. */
export function collectHealth(ctx: HostContext): HealthReport[] {
  const reports: HealthReport[] = []
  ctx.emit(COLLECT_EVENT, reports)
  return reports
}
