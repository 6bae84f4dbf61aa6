import { redactedMessage } from '@dsh-context-kit/core/redaction-settings'
import { parseOrExplain } from '@dsh-context-kit/core/validation'
import { forEachAgent } from '@dsh-context-kit/dsh-adapter/server/agents'
import { registerCommand } from '@dsh-context-kit/dsh-adapter/server/commands'
import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { collectHealth } from '@dsh-context-kit/dsh-adapter/server/health'
import type { Health } from '@dsh-context-kit/dsh-adapter/server/health'
import { hostVersion, TESTED_HOST_VERSIONS } from '@dsh-context-kit/dsh-adapter/server/host-version'
import { probeSeams } from '@dsh-context-kit/dsh-adapter/server/probes'
import { onSessionEvent, onSessionFlush, sessionInfo } from '@dsh-context-kit/dsh-adapter/server/session'
import type { HostAgent, HostSession } from '@dsh-context-kit/dsh-adapter/server/session'
import { registerTool } from '@dsh-context-kit/dsh-adapter/server/tools'
import { readUsage } from '@dsh-context-kit/dsh-adapter/server/usage'
import * as z from 'zod'
import type { Config } from '../config.ts'
import { renderCapabilities, renderDiagnosis } from '../domain/diagnosis.ts'
import type { Diagnosis, HostFacts, PluginHealth } from '../domain/diagnosis.ts'
import { sessionIdSchema } from '../domain/session-id.ts'
import { renderStats, sessionStats } from '../domain/stats.ts'
import type { SessionStats } from '../domain/stats.ts'
import { Background } from './background.ts'
import { rulesReach, SECTIONS_DROPPED } from './rules.ts'
import { MemoryFiles } from './memory-files.ts'
import { undoStatus } from './undo-status.ts'

const WRITE_FAILED = 'could not write capabilities.md'

const parameters = z.lazy(() =>
  z.strictObject({
    mode: z.enum(['seams', 'stats']).default('seams'),
    sessionId: sessionIdSchema.describe('For stats; default: this session'),
  }),
)

async function probeHost(ctx: HostContext, agent: HostAgent): Promise<HostFacts> {
  const [version = null, seams] = await Promise.all([hostVersion(), probeSeams(ctx, agent)])
  return { version, tested: version !== null && TESTED_HOST_VERSIONS.includes(version), seams }
}

function mountedPlugins(ctx: HostContext): PluginHealth[] {
  return collectHealth(ctx).sort((a, b) => a.plugin.localeCompare(b.plugin, 'en'))
}

function render(report: Diagnosis | SessionStats): string {
  return 'seams' in report ? renderDiagnosis(report) : renderStats(report)
}

export function mountDoctor(ctx: HostContext, config: Config, health: Health): void {
  const background = new Background(ctx, health)
  const capabilities = new MemoryFiles(ctx, health, 'capabilities')
  // Probing lists every stored session, so the sessions that start share one result until the doctor is called.
  let lastProbe: Promise<HostFacts> | undefined

  async function writeCapabilities(agent: HostAgent, host: HostFacts): Promise<string> {
    const file = await capabilities.writable(agent.session)
    await file.replace(renderCapabilities(host, mountedPlugins(ctx)))
    health.worked('checked the host')
    return `Saved in ${file.path}.`
  }

  async function diagnose(agent: HostAgent): Promise<Diagnosis> {
    await background.settled(agent.session)
    const host = await (lastProbe = probeHost(ctx, agent))
    const saved = await writeCapabilities(agent, host).catch((error: unknown) => {
      health.failed(WRITE_FAILED, error)
      return `Not saved: ${redactedMessage(error)}`
    })
    // A prompt that cannot be assembled is already reported among the seams.
    const reaches = await rulesReach(ctx, agent).catch(() => true)
    const notes = [...(reaches ? [] : [SECTIONS_DROPPED]), await undoStatus(ctx, agent.session), saved]
    return { ...host, plugins: mountedPlugins(ctx), notes }
  }

  async function examine(
    agent: HostAgent,
    { mode, sessionId }: z.output<typeof parameters>,
  ): Promise<Diagnosis | SessionStats> {
    if (mode === 'seams') return diagnose(agent)
    const { log, totals } = await readUsage(ctx, sessionId || agent.id)
    return sessionStats(log.info, log.events, totals)
  }

  registerTool(ctx, {
    name: 'session_doctor',
    description:
      "seams: test the host's services and report each context plugin's last work and last error. stats: token use and cache hit rate of a session.",
    parameters,
    readOnly: true,
    run: (args, { agent }) => examine(agent, args),
    render,
  })
  registerCommand(ctx, {
    name: 'doctor',
    description: "Check the host and the kit's plugins, or show a session's token use",
    hint: '[seams | stats [session id]]',
    async run({ agent, input }) {
      const [mode, ...id] = input.split(/\s+/)
      const args = { mode: mode?.toLowerCase() || undefined, sessionId: id.join(' ') }
      return render(await examine(agent, parseOrExplain(parameters, args, 'input for /doctor')))
    },
  })
  if (!config.writeCapabilitiesOnStart) return
  // The probes need the host, which a headless run takes down after the flush that follows its turn.
  const hasEndedTurn = new WeakSet<HostSession>()
  onSessionEvent(ctx, (session, { type }) => {
    if (type === 'turn-end') hasEndedTurn.add(session)
  })
  onSessionFlush(ctx, (session) => (hasEndedTurn.has(session) ? background.settled(session) : undefined))
  forEachAgent(ctx, (agent) => {
    const { isSubagent, cwd } = sessionInfo(agent.session)
    if (isSubagent || cwd === undefined) return
    background.run(agent.session, WRITE_FAILED, async () =>
      writeCapabilities(agent, await (lastProbe ??= probeHost(ctx, agent))),
    )
  })
}
