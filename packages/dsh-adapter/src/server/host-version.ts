import { readFile, realpath } from 'node:fs/promises'
import { findPackageJSON } from 'node:module'
import { pathToFileURL } from 'node:url'

/** The releases that the end-to-end suites have been run on. */
export const TESTED_HOST_VERSIONS: readonly string[] = ['0.1.0-rc.8']

/** The version of the DSH that started this process. No service reports it, and an embedding program has none. */
export async function hostVersion(entryScript: string | undefined = process.argv[1]): Promise<string | undefined> {
  try {
    const manifest = findPackageJSON(pathToFileURL(await realpath(entryScript!)))
    const { name, version } = JSON.parse(await readFile(manifest!, 'utf8')) as { name: string; version: string }
    return name.startsWith('@deepseek-ai/dsh') ? version : undefined
  } catch {
    return undefined
  }
}
