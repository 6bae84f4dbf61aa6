import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { UserConfig } from 'tsdown'
import { licenceNotices } from './licence-notices.ts'
import { onDemandChunks } from './on-demand.ts'

interface PluginEntries {
  /** Server modules by output name. Defaults to `src/index.ts` alone. */
  server?: Record<string, string>
  /** The browser half, if the plugin has one. */
  client?: string
  /** A command. It shares no file with the server modules, so it adds nothing to the host's start. */
  bin?: { name: string; entry: string }
  /** Files to put in `lib` as they are. */
  copy?: UserConfig['copy']
  /** The package's folder. Defaults to the working directory. */
  cwd?: string
}

/**
 * The tsdown configuration of a plugin. Every library is a
 * devDependency and is inlined, so a plugin installs alone and without the network.
 */
export function pluginBuild({
  server = { index: 'src/index.ts' },
  client,
  bin,
  copy,
  cwd = process.cwd(),
}: PluginEntries = {}): UserConfig[] {
  const { name } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8')) as { name: string }
  const shared: UserConfig = {
    cwd,
    outDir: 'lib',
    deps: { onlyBundle: false },
    plugins: [licenceNotices(cwd)],
    logLevel: 'warn',
    checks: { bundlerTimings: false },
  }
  const serverBuild: UserConfig = {
    ...shared,
    entry: server,
    copy,
    plugins: [shared.plugins, onDemandChunks()],
    target: 'node22',
    fixedExtension: false,
    // Each file costs the host's start a few milliseconds, so what the entries share at load is one file.
    outputOptions: {
      codeSplitting: {
        groups: [{ name: 'shared', test: /(?<!\.d)\.[cm]?[jt]s$/, tags: ['$initial'], minShareCount: 2 }],
      },
    },
    dts: !process.env.KIT_SKIP_TYPES && { entry: Object.values(server), tsc: { eager: true } },
    // zod's locales, to which no exported type refers.
    suppressWarnings: [/zod.*locales.*CommonJS dts/],
  }
  const builds = [serverBuild]
  if (bin) {
    builds.push({
      ...shared,
      entry: { [bin.name]: bin.entry },
      plugins: [shared.plugins, onDemandChunks(`${bin.name}-`)],
      target: 'node22',
      fixedExtension: false,
      dts: false,
      outputOptions: { chunkFileNames: `${bin.name}-[hash].js` },
    })
  }
  if (client === undefined) return builds

  // The host's page loads a browser half as a script that registers a factory under the package name.
  const clientBuild: UserConfig = {
    ...shared,
    entry: { client },
    format: 'iife',
    platform: 'browser',
    target: 'es2023',
    dts: false,
    minify: true,
    deps: { onlyBundle: false, neverBundle: ['react', 'react/jsx-runtime', 'react-dom'] },
    define: { 'process.env.NODE_ENV': '"production"' },
    outputOptions: {
      entryFileNames: 'client.js',
      name: 'half',
      globals: (id) => `hostModule(${JSON.stringify(id)})`,
      postBanner: `window.__ModuleLoader__.load({ id: ${JSON.stringify(name)}, factory(hostModule) {`,
      postFooter: 'return half } })',
    },
  }
  return [...builds, clientBuild]
}
