/** Telling projects apart under one root, wherever they are moved or cloned to. */
import { posix, win32 } from 'node:path'
import { pathKey } from '@dsh-context-kit/core/paths'
import * as z from 'zod'
import { digest } from './naming.ts'

/** All but the name are short hashes, so a label gives away no path or address. */
export interface ProjectLabel {
  name: string
  path?: string
  /** The folder as the file system knows it, which survives a move. */
  inode?: string
  /** The repository's first commit. */
  commit?: string
  remote?: string
  /** The path of the folder that it is a clone or a worktree of. */
  source?: string
}

const mark = z.string().optional()

/** A person may write just the folder's name. A label that makes no sense matches no project. */
export const projectLabelSchema: z.ZodType<ProjectLabel> = z
  .union([
    z.string().transform((name) => ({ name })),
    z.object({ name: z.string(), path: mark, inode: mark, commit: mark, remote: mark, source: mark }),
  ])
  .catch({ name: '' })

/** One spelling for a repository's HTTPS and SSH addresses, without credentials. */
function remoteKey(url: string): string {
  const address = url.toLowerCase().replace(/^[a-z+]+:\/\/|\.git\/?$|\/$/g, '')
  return address.slice(address.lastIndexOf('@') + 1).replace(/:(?:\d+\/|\/)?/, '/')
}

export function labelProject(
  {
    directory,
    inode,
    commit,
    remote,
    mainFolder,
  }: Record<'directory', string> & Partial<Record<'inode' | 'commit' | 'remote' | 'mainFolder', string>>,
  platform: NodeJS.Platform,
): ProjectLabel {
  const isAddress = remote !== undefined && /^(?!file:)[^/\\]{2,}:/.test(remote)
  const source = mainFolder ?? (isAddress ? undefined : remote?.replace(/^file:\/\/|[\\/]\.git$/g, ''))
  return {
    name: (platform === 'win32' ? win32 : posix).basename(directory),
    path: digest(pathKey(directory, platform), 10),
    ...(inode && { inode: digest(inode, 10) }),
    ...(commit && { commit: commit.slice(0, 10) }),
    ...(isAddress && { remote: digest(remoteKey(remote), 10) }),
    ...(source && { source: digest(pathKey(source, platform), 10) }),
  }
}

export function isSameProject(label: ProjectLabel, project: ProjectLabel): boolean {
  const same = (key: keyof ProjectLabel): boolean | undefined =>
    label[key] === undefined || project[key] === undefined ? undefined : label[key] === project[key]
  if (label.path === undefined) return label.name.toLowerCase() === project.name.toLowerCase()
  if (same('remote') || same('inode')) return true
  // Projects begun from one template share a first commit, so that needs a second sign.
  const isLinked = label.path === project.source || (label.source !== undefined && label.source === project.path)
  if (same('commit') && same('remote') === undefined && (isLinked || same('name'))) return true
  return same('path') === true && same('commit') !== false
}
