import { globSync, readFileSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { load } from 'js-yaml'

/** The documents below `folder` as another program would read them, oldest first. */
export function documentsIn(folder: string) {
  return globSync('**/*.md', { cwd: folder })
    .map((name) => {
      const text = readFileSync(join(folder, name), 'utf8')
      return { name, text, ...(load(/^---\n(.*?)\n---\n/s.exec(text)?.[1] ?? '{}') as object) }
    })
    .sort((a, b) => String(a.created).localeCompare(b.created))
}

export async function put(folder: string, files: Record<string, string | Buffer>): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true })
    await writeFile(join(folder, name), content)
  }
}

export const QUESTION = 'Why does the checkout service time out under load?'
export const FINDING =
  'The pgbouncer pool holds only 5 connections, so requests queue. Raising `maxPoolSize` to 40 removes the timeouts.'
export const TITLE = 'The pgbouncer pool holds only 5 connections, so requests queue'
