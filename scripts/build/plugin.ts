import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { UserConfig } from 'tsdown'
import { licenceNotices } from './licence-notices.ts'

interface PluginEntries {
  /** Server modules by output name. Defaults to `src/index.ts` alone. */
  server?: Record<string, string>
  /** The browser half, if the plugin has one. */
  client?: string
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
  cwd = process.cwd(),
}: PluginEntries = {}): UserConfig[] {
  const { name } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8')) as { name: string }
  const shared: UserConfig = {
    cwd,
    outDir: 'lib',
    deps: { onlyBundle: false },
    plugins: [licenceNotices(cwd)],
    logLevel: 'warn',
  }
  const serverBuild: UserConfig = {
    ...shared,
    entry: server,
    target: 'node22',
    fixedExtension: false,
    dts: { tsc: { eager: true } },
  }
  if (client === undefined) return [serverBuild]

  // The host's page loads a browser half as a CommonJS factory registered under the package name.
  const clientBuild: UserConfig = {
    ...shared,
    entry: { client },
    format: 'cjs',
    target: 'es2023',
    dts: false,
    minify: true,
    deps: { onlyBundle: false, neverBundle: ['react', 'react/jsx-runtime', 'react-dom'] },
    define: { 'process.env.NODE_ENV': '"production"' },
    inputOptions: { platform: 'browser' },
    outputOptions: {
      entryFileNames: 'client.js',
      codeSplitting: false,
      postBanner: `window.__ModuleLoader__.load({ id: ${JSON.stringify(name)}, factory(require) { var module = { exports: {} }, exports = module.exports;`,
      postFooter: 'return module.exports } })',
    },
  }
  return [serverBuild, clientBuild]
}
