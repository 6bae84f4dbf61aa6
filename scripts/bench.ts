// Runs packages/*/bench/*.bench.ts one after another. Arguments keep only the paths that contain one of them.
import { spawnSync } from 'node:child_process'
import { globSync } from 'node:fs'
import { basename } from 'node:path'
import { repositoryRoot } from '@dsh-context-kit/testkit'

/** It spends money, so it runs only when it is asked for by this very name. */
const LIVE = 'live'

const filters = process.argv.slice(2)
const benchmarks = globSync('packages/*/bench/*.bench.ts', { cwd: repositoryRoot })
  .filter((path) => filters.length === 0 || filters.some((filter) => path.includes(filter)))
  .sort()
if (benchmarks.length === 0) throw new Error(`No benchmark matches ${filters.join(' or ')}.`)

for (const path of benchmarks) {
  console.log(`\n# ${path}`)
  if (basename(path) === `${LIVE}.bench.ts` && !filters.includes(LIVE)) {
    console.log(`Skipped: it calls a real model. Set DEEPSEEK_API_KEY and run pnpm bench ${LIVE}.`)
    continue
  }
  const { status } = spawnSync(process.execPath, ['--expose-gc', path], { cwd: repositoryRoot, stdio: 'inherit' })
  if (status !== 0) process.exitCode = 1
}
