import { resolve } from 'node:path'
import { expandStorePath } from '@dsh-context-kit/core/paths'

/** The home that a host started in this environment would use. */
export function dshHome(env: NodeJS.ProcessEnv): string {
  return resolve(expandStorePath(env.DSH_HOME?.trim() ? env.DSH_HOME : '~/.dsh'))
}
