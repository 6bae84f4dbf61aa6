// Runs packages/*/bench/*.bench.ts one after another. Arguments keep only the paths that contain one of them.
import { spawnSync } from 'node:child_process'
import { globSync } from 'node:fs'
import { repositoryRoot } from '@dsh-context-kit/testkit'

const filters = process.argv.slice(2)
const benchmarks = globSync('packages/*/bench/*.bench.ts', { cwd: repositoryRoot })
  .filter((path) => filters.length === 0 || filters.some((filter) => path.includes(filter)))
  .sort()
if (benchmarks.length === 0) throw new Error(`No benchmark matches ${filters.join(' or ')}.`)

for (const path of benchmarks) {
  console.log(`\n# ${path}`)
  const { status } = spawnSync(process.execPath, ['--expose-gc', path], { cwd: repositoryRoot, stdio: 'inherit' })
  if (status !== 0) process.exitCode = 1
}
