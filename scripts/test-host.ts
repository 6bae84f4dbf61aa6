// Installs a release of DSH outside the workspace, and runs the tests with it as the host.
// Usage: pnpm test:host <version or dist-tag> [--headless | vitest's filters and options]
import assert from 'node:assert'
import { spawnSync } from 'node:child_process'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Process, repositoryRoot, Testbed } from '@dsh-context-kit/testkit'
import type { Profile } from '@dsh-context-kit/testkit'
import { dump, load } from 'js-yaml'

const HOST = '@deepseek-ai/dsh'
const FORCE_HEADLESS = '--headless'
/** The test files that never start the web profile. */
const HEADLESS_TESTS = ['packages/kit-tests/tests/headless.test.ts', 'packages/call-trace/tests/e2e/headless.test.ts']
const FIRST_TURN_TIMEOUT_MS = 120_000

/** A reason to stop that needs no stack trace. */
class Untestable extends Error {}

/** JSON is YAML too. */
async function readManifest<T>(...path: string[]): Promise<T> {
  return load(await readFile(join(...path), 'utf8')) as T
}

async function install(release: string, folder: string): Promise<{ version: string; entry: string }> {
  const { overrides, allowBuilds } = await readManifest<Record<string, object>>(repositoryRoot, 'pnpm-workspace.yaml')
  const testkit = await readManifest<{ dependencies: Record<string, string> }>(
    repositoryRoot,
    'packages/testkit/package.json',
  )
  // The workspace's overrides are what its own release needs in order to boot. Any other is installed as users get it.
  const settings = { allowBuilds, strictDepBuilds: false, ...(release === testkit.dependencies[HOST] && { overrides }) }
  await writeFile(join(folder, 'pnpm-workspace.yaml'), dump(settings))
  await writeFile(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies: { [HOST]: release } }))

  const command: [string, ...string[]] = [
    'pnpm',
    'install',
    '--no-frozen-lockfile',
    '--reporter=append-only',
    '--loglevel=error',
  ]
  const { code, stdout, stderr } = await new Process(command, { cwd: folder }).finished
  if (code !== 0) throw new Untestable(`${stdout}${stderr}\nDSH ${release} could not be installed`)
  const installed = join(folder, 'node_modules', HOST)
  const { version, bin } = await readManifest<{ version: string; bin: { dsh: string } }>(installed, 'package.json')
  return { version, entry: join(installed, bin.dsh) }
}

/** Why the testkit cannot run a turn in `profile`, if it cannot. Otherwise each test would wait for its timeout. */
async function obstacleIn(profile: Profile): Promise<string | undefined> {
  await using bed = await Testbed.create({ profiles: [profile] })
  const turn =
    profile === 'web'
      ? bed.newSession().then((session) => session.turn('Hello.'))
      : bed.headless('Hello.').then(({ code, stderr }) => assert(code === 0, stderr))
  const timeout = sleep(FIRST_TURN_TIMEOUT_MS, 'It did not answer in time.', { ref: false })
  return await Promise.race([turn.then(() => undefined, String), timeout])
}

function passes(vitestArguments: string[]): boolean {
  const options = { cwd: repositoryRoot, stdio: 'inherit' } as const
  return spawnSync('pnpm', ['exec', 'vitest', 'run', ...vitestArguments], options).status === 0
}

/** Returns the exit code. */
async function testOn(release: string, given: string[], folder: string): Promise<number> {
  console.log(`Installing DSH ${release}…`)
  const { version, entry } = await install(release, folder)
  process.env.DSH_BIN = entry
  const vitestArguments = given.filter((argument) => argument !== FORCE_HEADLESS)
  const webObstacle = given.includes(FORCE_HEADLESS) ? `${FORCE_HEADLESS} was given.` : await obstacleIn('web')
  if (webObstacle === undefined) {
    const passed = passes(vitestArguments)
    console.log(`The tests ${passed ? 'passed' : 'failed'} on DSH ${version}.`)
    return passed ? 0 : 1
  }

  console.log(`The web profile is left out: ${webObstacle}`)
  const obstacle = await obstacleIn('headless')
  if (obstacle !== undefined) {
    throw new Untestable(`${obstacle}\nDSH ${version} was installed, but the testkit could not run a turn on it`)
  }
  const passed = passes(['--reporter=verbose', ...HEADLESS_TESTS])
  console.log(
    `The kit ${passed ? 'passed' : 'failed'} its headless checks on DSH ${version}; each is listed above.\n` +
      'Not checked: the views, slash commands, and carrying out an undo or a rewind.',
  )
  return passed ? 3 : 1
}

const [release = '', ...rest] = process.argv.slice(2)
if (!/^\w[\w.+-]*$/.test(release)) {
  console.error(
    'Usage: pnpm test:host <version or dist-tag> [--headless | test files], such as: pnpm test:host 0.1.0-rc.8',
  )
  process.exit(2)
}
const folder = await mkdtemp(join(tmpdir(), 'dsh-release-'))
try {
  process.exitCode = await testOn(release, rest, folder)
} catch (error) {
  if (!(error instanceof Untestable)) throw error
  console.error(`${error.message}, so no test was run.`)
  process.exitCode = 2
} finally {
  await rm(folder, { recursive: true, force: true, maxRetries: 5 })
}
