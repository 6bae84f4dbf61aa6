import { basename } from 'node:path'
import type { Rolldown } from 'tsdown'

const REQUIRED_SOURCE = /\brequire\((['"])(\.\/[\w-]+\.ts)\1\)/g

/**
 * Gives a chunk of its own to each `require('./module.ts')`, which source code uses to load a large library on
 * first use where it cannot await. Merely parsing such a library would slow the host's start.
 */
export function onDemandChunks(prefix: string = ''): Rolldown.Plugin {
  return {
    name: 'on-demand-chunks',
    transform: {
      filter: { id: /(?<!\.d)\.ts$/, code: 'createRequire' },
      handler(code, importer) {
        return code.replace(REQUIRED_SOURCE, (_call, _quote, id: string) => {
          const fileName = `${prefix}${basename(id, '.ts')}.js`
          this.emitFile({ type: 'chunk', id, importer, fileName })
          return `require('./${fileName}')`
        })
      },
    },
  }
}
