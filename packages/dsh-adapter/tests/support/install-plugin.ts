import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Process } from '@dsh-context-kit/testkit'
import type { Testbed } from '@dsh-context-kit/testkit'
import { build } from 'tsdown'
import { pluginBuild } from '../../../../scripts/build/plugin.ts'

/** Paths under `tests`. */
interface Entries {
  server: string
  client?: string
}

/** Builds a test plugin in a new folder under `root`, as the real ones are built, and returns that folder. */
export async function buildPlugin(root: string, name: string, entries: Entries) {
  const cwd = join(root, name)
  const source = (path: string) => join(import.meta.dirname, '..', path)
  const manifest = {
    name,
    version: '1.0.0',
    type: 'module',
    exports: { '.': './lib/index.js', './client': './lib/client.js', './package.json': './package.json' },
    dsh: { bundle: { patch: './cordis.patch.yml' }, ...(entries.client && { client: { platform: 'web' } }) },
  }
  await mkdir(cwd)
  await writeFile(join(cwd, 'package.json'), JSON.stringify(manifest))
  await writeFile(join(cwd, 'cordis.patch.yml'), JSON.stringify([{ insert: [{ id: name, name }] }]))
  const client = entries.client && source(entries.client)
  for (const config of pluginBuild({ cwd, server: { index: source(entries.server) }, client })) {
    await build({ ...config, config: false, dts: false, clean: false })
  }
  return cwd
}

/** Builds and packs a test plugin, and adds the tarball to the web profile. */
export async function installPlugin(bed: Testbed, name: string, entries: Entries) {
  const cwd = await buildPlugin(bed.root, name, entries)
  await new Process(['pnpm', 'pack'], { cwd }).succeeded()
  await bed.home.plugin('web', 'add', join(cwd, `${name}-1.0.0.tgz`))
  return cwd
}
