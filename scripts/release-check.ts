// Fails if something that a plugin ships has changed since its version was set, and no changeset names the plugin.
// Changesets cannot tell: the shared packages and the meta-install's siblings are inlined, not depended on.
import { execFileSync } from 'node:child_process'
import { readChangesets } from '@changesets/read'
import { inlinedPackages, pluginNames } from '@dsh-context-kit/testkit'

const root = process.cwd()
const VERSION_LINE = '^  "version":'
const SHIPPED = ['src', 'locale', 'icon.svg', 'cordis.patch.yml', 'package.json', 'tsdown.config.ts']

function git(...args: string[]): string[] {
  return execFileSync('git', args, { encoding: 'utf8' }).split('\n').filter(Boolean)
}

/** The packages in `plugin` that have changed since its version was set. */
function unreleasedPackages(plugin: string): string[] {
  const manifest = `packages/${plugin}/package.json`
  const isBeingVersioned = git('diff', '--name-only', '-G', VERSION_LINE, 'HEAD', '--', manifest).length > 0
  if (isBeingVersioned) return []
  const [versioned] = git('log', '-1', '--format=%H', '-G', VERSION_LINE, '--', manifest)
  if (versioned === undefined) return [plugin]
  return inlinedPackages(plugin, root).filter((name) => {
    const paths = SHIPPED.map((path) => `packages/${name}/${path}`)
    return git('diff', '--name-only', versioned, '--', ...paths).length > 0
  })
}

if (git('rev-parse', '--is-shallow-repository')[0] === 'true') {
  throw new Error('The release check needs the whole history. Run: git fetch --unshallow')
}
const named = new Set((await readChangesets(root)).flatMap(({ releases }) => releases.map(({ name }) => name)))
const missing = pluginNames(root)
  .filter((plugin) => !named.has(`@dsh-context-kit/${plugin}`))
  .map((plugin) => ({ plugin, changed: unreleasedPackages(plugin) }))
  .filter(({ changed }) => changed.length > 0)

for (const { plugin, changed } of missing) {
  console.error(
    `@dsh-context-kit/${plugin} carries changes to ${changed.join(', ')} but has no changeset. Run: pnpm changeset`,
  )
}
if (missing.length > 0) process.exitCode = 1
else console.log('Every changed plugin has a changeset.')
