/** The little that a checkpoint needs of the workspace. It only reads, and synchronously, as a cut is written. */
import { readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { pathWithin } from '@dsh-context-kit/core/paths'
import type { Pinned } from '../domain/checkpoint/in-force.ts'
import type { Disk } from '../domain/files/verify.ts'

const MAX_BYTES = 2 * 1024 * 1024

function attempt<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

function changedAt(path: string): number {
  return attempt(() => statSync(path).ctimeMs) ?? (path === dirname(path) ? 0 : changedAt(dirname(path)))
}

function text(path: string): string | undefined {
  return attempt(() => {
    const stats = statSync(path)
    if (!stats.isFile() || stats.size > MAX_BYTES) return undefined
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path))
  })
}

export const disk: Disk = { changedAt: (path) => Math.floor(changedAt(path)), text }

/** A pin that names a text file inside the workspace stands for what that file now holds. Any other is text. */
export function resolvePin(workspace: string, pin: string): Pinned {
  const name = pin.replace(/^@/, '').replace(/^(["'`])(.*)\1$/, '$2')
  const file = attempt(() => pathWithin(realpathSync(workspace), realpathSync(resolve(workspace, name))))
  const content = file ? text(resolve(workspace, file)) : undefined
  return content === undefined ? { text: pin } : { text: content, file }
}
