/** Runs git on a private store, blind to every configuration, hook and attribute of the person's. */
import { execFile } from 'node:child_process'
import { devNull } from 'node:os'
import { errorCode, Refusal } from '@dsh-context-kit/core/errors'
import { say } from '../../domain/refusals.ts'

const TIMEOUT_MS = 300_000
const MAX_OUTPUT_BYTES = 512 * 1024 * 1024

/** A reason why a workspace has no snapshots that is no fault of the plugin. */
export class NoSnapshots extends Refusal {
  constructor(...[code, values]: Parameters<typeof say>) {
    super(code, say(code, values))
  }
}

export interface GitOptions {
  cwd?: string
  env?: Record<string, string>
  input?: string | Buffer
}

export function runGit(args: string[], { cwd, env, input }: GitOptions = {}): Promise<Buffer> {
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name))
  const options = { cwd, env: { ...Object.fromEntries(inherited), ...env }, windowsHide: true }
  return new Promise((resolve, reject) => {
    const limits = { encoding: 'buffer', timeout: TIMEOUT_MS, maxBuffer: MAX_OUTPUT_BYTES } as const
    const child = execFile('git', args, { ...options, ...limits }, (error, stdout, stderr) => {
      if (!error) resolve(stdout)
      else if (errorCode(error) === 'ENOENT') reject(new NoSnapshots('noGit'))
      else if (error.killed) reject(new NoSnapshots('gitTooSlow'))
      else reject(new Error(`git ${args[0]} failed: ${String(stderr).trim() || error.message}`, { cause: error }))
    })
    // A git that fails stops reading, and reports why itself.
    child.stdin?.on('error', () => {}).end(input)
  })
}

export type Git = (args: string[], options?: GitOptions) => Promise<Buffer>

export function gitOn(folder: string, defaults: GitOptions = {}): Git {
  const env = {
    GIT_DIR: folder,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: devNull,
    GIT_DEFAULT_HASH: 'sha1',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_OPTIONAL_LOCKS: '0',
    ...defaults.env,
  }
  return (args, options) => runGit(args, { cwd: defaults.cwd, ...options, env: { ...env, ...options?.env } })
}

/** The records of a command run with `-z`. */
export function fields(output: Buffer): string[] {
  return output.toString().split('\0').slice(0, -1)
}

export function terminated(records: Iterable<string>, end: '\0' | '\n'): string {
  return Array.from(records, (record) => record + end).join('')
}
