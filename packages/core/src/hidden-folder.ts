/** Keeps a folder of the kit's out of git and of ripgrep, with ignore files inside it that also ignore themselves. */
import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { unlessMissing } from './errors.ts'
import { writeSharedFile } from './files.ts'

/** ripgrep reads `.gitignore` only inside a repository. */
const IGNORE_FILES = ['.gitignore', '.ignore']
const HEADER = '# Written by DSH Context Kit: this folder is private.\n*\n'

/** An ignore file that is already there stays as it is. `home` is the plugin's private folder. */
export async function hideFolder(folder: string, home: string, exceptions: readonly string[] = []): Promise<void> {
  const text = HEADER + exceptions.map((name) => `!/${name.replace(/[\\*?[]/g, '\\$&')}\n`).join('')
  for (const name of IGNORE_FILES) {
    const path = join(folder, name)
    if ((await unlessMissing(readFile(path))) === undefined) await writeSharedFile(path, text, home)
  }
}

/** Removes only what `hideFolder` wrote. */
export async function revealFolder(folder: string): Promise<void> {
  for (const name of IGNORE_FILES) {
    const path = join(folder, name)
    if ((await unlessMissing(readFile(path, 'utf8')))?.startsWith(HEADER)) await rm(path, { force: true })
  }
}

export function isIgnoreFile(name: string): boolean {
  return IGNORE_FILES.includes(name)
}
