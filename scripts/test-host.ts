// Installs a release of DSH outside the workspace, and runs the tests with it as the host.
// Usage: pnpm test:host <version or dist-tag> [vitest's filters and options]
import { spawnSync } from 'node:child_process'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Process, repositoryRoot, Testbed } from '@dsh-context-kit/testkit'
import { dump, load } from 'js-yaml'

const HOST = '@deepseek-ai/dsh'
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

/** Without this, a host that the testkit cannot drive would make every test wait for its timeout. */
async function assertDrivable(version: string): Promise<void> {
  await using bed = await Testbed.create()
  const turn = bed.newSession().then((session) => session.turn('Hello.'))
  const timeout = sleep(FIRST_TURN_TIMEOUT_MS, 'It did not answer in time.', { ref: false })
  const problem = await Promise.race([turn.then(() => undefined, String), timeout])
  if (problem !== undefined) {
    throw new Untestable(`${problem}\nDSH ${version} was installed, but the testkit could not run a turn on it`)
  }
}

async function testOn(release: string, vitestArguments: string[], folder: string): Promise<number> {
  console.log(`Installing DSH ${release}…`)
  const { version, entry } = await install(release, folder)
  process.env.DSH_BIN = entry
  await assertDrivable(version)
  const { status } = spawnSync('pnpm', ['exec', 'vitest', 'run', ...vitestArguments], {
    cwd: repositoryRoot,
    stdio: 'inherit',
  })
  console.log(`The tests ${status === 0 ? 'passed' : 'failed'} on DSH ${version}.`)
  return status === 0 ? 0 : 1
}

const [release = '', ...vitestArguments] = process.argv.slice(2)
if (!/^\w[\w.+-]*$/.test(release)) {
  console.error('Usage: pnpm test:host <version or dist-tag> [test files], such as: pnpm test:host 0.1.0-rc.8')
  process.exit(2)
}
const folder = await mkdtemp(join(tmpdir(), 'dsh-release-'))
try {
  process.exitCode = await testOn(release, vitestArguments, folder)
} catch (error) {
  if (!(error instanceof Untestable)) throw error
  console.error(`${error.message}, so no test was run.`)
  process.exitCode = 2
} finally {
  await rm(folder, { recursive: true, force: true, maxRetries: 5 })
}
