import { formatMarker } from './format-version.ts'

interface Seam {
  seam: string
  status: 'absent' | 'present' | 'invoked-ok'
  detail?: string
  error?: string
}

interface Occurrence {
  time: number
  message: string
}

export interface PluginHealth {
  plugin: string
  lastWork?: Occurrence
  lastError?: Occurrence
}

export interface HostFacts {
  /** `null` if DSH was not started by its own launcher. */
  version: string | null
  tested: boolean
  seams: Seam[]
}

export interface Diagnosis extends HostFacts {
  plugins: PluginHealth[]
  /** What else the reader should know about this session. */
  notes: string[]
}

function describeHost({ version, tested }: HostFacts): string {
  return `DSH ${version ?? 'of unknown version'} (the kit has ${tested ? '' : 'not '}been tested on it)`
}

function describeOccurrence(occurrence: Occurrence | undefined, otherwise: string): string {
  return occurrence ? `${new Date(occurrence.time).toISOString()} ${occurrence.message}` : otherwise
}

export function renderDiagnosis(diagnosis: Diagnosis): string {
  const { seams, plugins, notes } = diagnosis
  const faulty = [
    ...seams.filter(({ status, error }) => status === 'absent' || error !== undefined).map(({ seam }) => seam),
    ...plugins.filter(({ lastError }) => lastError).map(({ plugin }) => plugin),
  ]
  return [
    `${faulty.length === 0 ? 'No faults' : `Faults in: ${faulty.join(', ')}`}. ${describeHost(diagnosis)}.`,
    '',
    'Seams:',
    ...seams.map(({ seam, status, detail, error }) => {
      const remark = error === undefined ? detail : `the call failed: ${error}`
      return `- ${seam}: ${status}${remark === undefined ? '' : ` (${remark})`}`
    }),
    '',
    'Plugins, since each was loaded:',
    ...plugins.flatMap(({ plugin, lastWork, lastError }) => [
      `- ${plugin}`,
      `  last work: ${describeOccurrence(lastWork, 'none yet')}`,
      `  last error: ${describeOccurrence(lastError, 'none')}`,
    ]),
    ...notes.flatMap((note) => ['', note]),
  ].join('\n')
}

/** Holds no time, count or message, so that it changes only when what the host can do changes. */
export function renderCapabilities(host: HostFacts, plugins: readonly PluginHealth[]): string {
  return [
    '# Host capabilities',
    '',
    formatMarker('capabilities'),
    '',
    'Written by session-policy, which replaces any edits. For details and recent faults, run `/doctor` or `session_doctor`.',
    '',
    `Host: ${describeHost(host)}`,
    '',
    '| Seam | Status |',
    '| --- | --- |',
    ...host.seams.map(
      ({ seam, status, error }) => `| ${seam} | ${status}${error === undefined ? '' : ' (the call failed)'} |`,
    ),
    '',
    `Mounted: ${plugins.map(({ plugin }) => plugin).join(', ')}`,
    '',
  ].join('\n')
}
