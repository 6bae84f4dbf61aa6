/** Tells a call that is still running from one whose process died. */
import { rmSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { errorCode } from '@dsh-context-kit/core/errors'
import { FILE_MODE, statOf } from './segments.ts'

/** `run` tells apart processes that had the same `pid`. */
export interface Author {
  pid: number
  hostname: string
  run: string
}

export const HEARTBEAT_MS = 10_000
const SILENCE_MS = 60_000
const HEARTBEAT_NAME = /^\.alive-[\da-z]+-[\da-z]+$/

/** The same after the plugin reloads. */
export function thisProcess(): Author {
  return {
    pid: process.pid,
    hostname: hostname(),
    run: `${process.pid.toString(36)}-${Math.round(performance.timeOrigin).toString(36)}`,
  }
}

export function beat(folder: string, { run }: Author): void {
  writeFileSync(join(folder, `.alive-${run}`), '\n', { mode: FILE_MODE })
}

function isBeating(folder: string, name: string): boolean {
  return (statOf(folder, name)?.mtimeMs ?? 0) > Date.now() - SILENCE_MS
}

function exists(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}

/** The pid settles it at once on this machine. The heartbeat covers other machines and pids that were used again. */
export function isAlive(folder: string, author: Author, self: Author): boolean {
  if (author.run === self.run) return true
  if (author.hostname === self.hostname && (author.pid === self.pid || !exists(author.pid))) return false
  return isBeating(folder, `.alive-${author.run}`)
}

export function removeSilentHeartbeats(folder: string, names: readonly string[]): void {
  for (const name of names) {
    if (HEARTBEAT_NAME.test(name) && !isBeating(folder, name)) rmSync(join(folder, name), { force: true })
  }
}
