import { existsSync, globSync, readFileSync } from 'node:fs'
import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import { builtinModules, createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { packPlugin, pluginNames, Process, repositoryRoot, Testbed } from '@dsh-context-kit/testkit'
import { publint } from 'publint'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { proveInstall } from './support/main-jobs.ts'

/** The bundler heads each module that it inlines in a server bundle with its path. */
const INLINED = /^\/\/ (?:\.\.\/)+(node_modules\/\.pnpm\/[^/]+\/node_modules\/((?:@[^/]+\/)?[^/]+))\//gm
const STATIC_IMPORT = /^(?:import|export)\b[^\n"'=(]*["']([^."'][^"']*)["'];$/gm

let unpacked: string
beforeAll(async () => {
  unpacked = await mkdtemp(join(tmpdir(), 'dsh-kit-tarballs-'))
})
afterAll(() => rm(unpacked, { recursive: true }))

describe.each(pluginNames())('the tarball of %s', (name) => {
  let files: Map<string, string>
  let manifest: Record<string, unknown>
  const matches = (pattern: RegExp) =>
    [...files].flatMap(([path, text]) => (/\.[jt]s$/.test(path) ? [...text.matchAll(pattern)] : []))

  beforeAll(async () => {
    const cwd = join(unpacked, name)
    await mkdir(cwd)
    await new Process(['tar', '-xzf', await packPlugin(name), '--strip-components=1'], { cwd }).succeeded()
    const paths = globSync('**', { cwd, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
    files = new Map(paths.map((path) => [path.slice(cwd.length + 1), readFileSync(path, 'utf8')]))
    manifest = JSON.parse(files.get('package.json')!)
  })

  test('holds the build and its papers, and no source or test', () => {
    const expected =
      /^(package\.json|cordis\.patch\.yml|LICENSE|[A-Z_]+\.md|(lib\/[\w-]+\/)?(icon\.svg|locale\/[\w/-]+\.json)|lib\/[\w-]+\.(js|d\.ts))$/
    expect([...files.keys()].filter((path) => !expected.test(path))).toEqual([])
    expect([...files.keys()]).toEqual(
      expect.arrayContaining(['lib/index.js', 'cordis.patch.yml', 'README.md', 'LICENSE']),
    )
    expect(matches(/^\/\/ \S*\b(testkit|tests|vitest)\/\S*$/gm).map(([line]) => line)).toEqual([])
  })

  test('neither carries nor asks for a host package, or any other', () => {
    expect(Object.keys(manifest).filter((key) => /dependencies$/i.test(key) && key !== 'devDependencies')).toEqual([])
    expect(
      matches(INLINED)
        .map((match) => match[2])
        .filter((library) => /^@deepseek-ai\/|cordis|^react(-dom)?$/.test(library!)),
    ).toEqual([])
    const imported = matches(STATIC_IMPORT).map((match) => match[1]!)
    expect(imported).not.toEqual([])
    expect(imported.filter((module) => !module.startsWith('node:') && !builtinModules.includes(module))).toEqual([])
  })

  test('passes publint', async () => {
    const { messages } = await publint({ pkgDir: join(unpacked, name), pack: false, level: 'warning' })
    expect(messages).toEqual([])
  })

  // As `readPluginMeta` in DSH's packages/boot/app-boot/src/package-meta.ts looks them up.
  test('gives newer hosts an icon, and a title and description in both languages, for every row', () => {
    const require = createRequire(join(unpacked, name, 'package.json'))
    const rows = Object.entries(manifest.exports as Record<string, string>)
      .filter(([subpath, file]) => file.endsWith('.js') && subpath !== './client')
      .map(([subpath]) => `${String(manifest.name)}${subpath.slice(1)}`)
    expect(rows).toContain(manifest.name)
    for (const row of rows) {
      const icon = require.resolve(row === manifest.name ? String(manifest.icon) : `${row}/icon`)
      expect(readFileSync(icon, 'utf8')).toMatch(/^<svg /)
      for (const [language, script] of Object.entries({ en: /^[ -~]+$/, zh: /\p{Script=Han}/u })) {
        const text = expect.stringMatching(script)
        expect(require(`${row}/locale/${language}.json`)).toEqual({ meta: { title: text, description: text } })
      }
    }
  })

  test('keeps the licence of every library that it inlines', () => {
    const sections = files.get('THIRD_PARTY_NOTICES.md')!.split(/^## (?=\S+ \d\S* \()/m)
    const libraries = new Map(matches(INLINED).map(([, folder, library]) => [library!, join(repositoryRoot, folder!)]))
    expect([...libraries.keys()]).toContain('zod')
    for (const [library, folder] of libraries) {
      const notice = sections.filter((section) => section.startsWith(`${library} `)).join('')
      expect(notice, library).not.toBe('')
      for (const file of globSync('{LICEN,licen,Licen}*', { cwd: folder })) {
        expect(notice, library).toContain(readFileSync(join(folder, file), 'utf8').trim())
      }
    }
    // The browser bundle is minified and names no library; its virtual list is one.
    const hasVirtualList = files.get('lib/client.js')?.includes('getVirtualItems') ?? false
    expect(sections.some((section) => section.startsWith('@tanstack/virtual-core '))).toBe(hasVirtualList)
  })

  test('does its job in a clean home, adds no host package, and leaves every session usable when removed', async () => {
    await using bed = await Testbed.create({ plugins: [name] })
    expect(existsSync(bed.home.profilePath('web', 'node_modules/@deepseek-ai'))).toBe(false)
    await proveInstall(bed, name)
  })
})
