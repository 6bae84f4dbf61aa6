import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pluginNames, repositoryRoot } from '@dsh-context-kit/testkit'
import { expect, test } from 'vitest'
import * as z from 'zod'

/** Each key of a schema with its default, nested keys dotted. */
function defaultsOf(schema: z.ZodObject, prefix = ''): [string, unknown][] {
  return Object.entries(schema.shape as Record<string, z.ZodType>).flatMap(([key, field]) => {
    const inner = field instanceof z.ZodPrefault ? field.unwrap() : field
    return inner instanceof z.ZodObject
      ? defaultsOf(inner, `${prefix}${key}.`)
      : [[prefix + key, field.parse(undefined)]]
  })
}

/** The rows of each `Key | Default | Meaning` table. */
function documentedTables(markdown: string): [string, unknown][][] {
  return [...markdown.matchAll(/^\| Key \| Default \| Meaning \|\n.*\n((?:\|.*\n)+)/gm)].map(([, rows]) =>
    rows!
      .trimEnd()
      .split('\n')
      .map((row) => {
        const [, key, json] = /^\| `([\w.]+)` \| (?:unset|`(.*?)`)[^|]*\| \S/.exec(row) ?? []
        if (key === undefined) throw new Error(`Expected a key, a default and a meaning: ${row}`)
        return [key, json === undefined ? undefined : JSON.parse(json)]
      }),
  )
}

test.each(pluginNames())("%s's README lists each config key with its default", async (name) => {
  const folder = join(repositoryRoot, 'packages', name)
  const exported: Record<string, unknown> = await import(join(folder, 'src/config.ts'))
  const schemas = Object.entries(exported).flatMap(([key, value]) =>
    /configSchema$/i.test(key) ? [defaultsOf(value as z.ZodObject)] : [],
  )
  const tables = documentedTables(readFileSync(join(folder, 'README.md'), 'utf8'))

  expect(schemas).not.toEqual([])
  expect(tables.map((rows) => Object.fromEntries(rows))).toStrictEqual(schemas.map((rows) => Object.fromEntries(rows)))
})
