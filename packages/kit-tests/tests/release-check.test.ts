import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { repositoryRoot, writeFiles } from '@dsh-context-kit/testkit'
import { afterEach, beforeEach, expect, test } from 'vitest'

let root

function manifest(name, { inlines = [] as string[], ...fields } = {}) {
  const devDependencies = Object.fromEntries(inlines.map((other) => [`@dsh-context-kit/${other}`, 'workspace:*']))
  const text = JSON.stringify(
    { name: `@dsh-context-kit/${name}`, version: '1.0.0', ...fields, devDependencies },
    null,
    2,
  )
  return { [`packages/${name}/package.json`]: text }
}

async function commit(files) {
  await writeFiles(root, files)
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd: root })
  git('add', '.')
  git('commit', '--no-gpg-sign', '-m', 'Change')
}

/** The plugins that the check asks a changeset for. */
function check() {
  const script = join(repositoryRoot, 'scripts', 'release-check.ts')
  const { status, stderr } = spawnSync(process.execPath, [script], { cwd: root, encoding: 'utf8' })
  return { status, plugins: [...stderr.matchAll(/^@dsh-context-kit\/(\S+) carries/gm)].map((match) => match[1]) }
}

beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'dsh-kit-'))
  execFileSync('git', ['init', '--quiet'], { cwd: root })
  await commit({
    '.changeset/config.json': '{}',
    ...manifest('shared', { private: true }),
    ...manifest('carrier', { inlines: ['shared'] }),
    ...manifest('meta', { inlines: ['carrier'] }),
    ...manifest('unrelated'),
  })
})
afterEach(() => rm(root, { recursive: true }))

test('a change to an inlined package needs a changeset for each plugin that carries it', async () => {
  await commit({ 'packages/shared/src/text.ts': '// changed' })
  expect(check()).toEqual({ status: 1, plugins: ['carrier', 'meta'] })

  await commit({ '.changeset/fix.md': "---\n'@dsh-context-kit/carrier': patch\n---\n\nA fix.\n" })
  expect(check()).toEqual({ status: 1, plugins: ['meta'] })

  await commit(manifest('meta', { inlines: ['carrier'], version: '1.0.1' }))
  expect(check()).toEqual({ status: 0, plugins: [] })
})

test('a change to tests needs none', async () => {
  await commit({ 'packages/shared/tests/text.test.ts': '// changed' })
  expect(check()).toEqual({ status: 0, plugins: [] })
})
