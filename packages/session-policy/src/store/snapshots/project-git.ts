/** What snapshots need to know of the person's own git. Its files are read; it is never run on their repository. */
import { createReadStream } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { runGit } from './git.ts'

const MAX_MOVES = 100

function textAt(path: string): Promise<string> {
  return readFile(path, 'utf8').catch(() => '')
}

/** In a worktree or a submodule, `.git` is a file that names the real folder. */
async function gitFolderOf(project: string): Promise<string> {
  return resolve(project, /^gitdir: (.+)/.exec(await textAt(join(project, '.git')))?.[1] ?? '.git')
}

let globalRulesFile: Promise<string> | undefined

/** The ignore rules that are not in `.gitignore` files: the person's own, then the repository's. */
export async function unsharedIgnoreRules(project: string): Promise<string> {
  globalRulesFile ??= runGit(['config', '--global', '--includes', '--path', 'core.excludesFile']).then(
    (path) => String(path).trim(),
    () => join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', 'ignore'),
  )
  const folder = await gitFolderOf(project)
  const common = resolve(folder, (await textAt(join(folder, 'commondir'))).trim())
  return (await Promise.all([await globalRulesFile, join(common, 'info', 'exclude')].map(textAt))).join('\n')
}

/** Returns a function that lists the commits, checkouts and resets made in `project` from now on. */
export async function watchHead(project: string): Promise<() => Promise<string[]>> {
  const reflog = async (): Promise<string> => join(await gitFolderOf(project), 'logs', 'HEAD')
  const start = (await stat(await reflog()).catch(() => undefined))?.size ?? 0
  return async () => {
    const added = await text(createReadStream(await reflog(), { start })).catch(() => '')
    const moves = [...added.matchAll(/^(\w{40,}) (\w{40,}) .*?\t(.*)$/gm)].filter(([, from, to]) => from !== to)
    return moves.slice(-MAX_MOVES).map(([, , to, message]) => `${to!.slice(0, 8)} ${message}`)
  }
}
