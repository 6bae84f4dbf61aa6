/** Tells a call that is still running from one whose process died. */
import { rmSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { PRIVATE_FILE_MODE } from '@dsh-context-kit/core/private'
import { processExists } from '@dsh-context-kit/core/processes'
import { statOf } from './segments.ts'

/** `run` tells apart processes that had the same `pid`. */
export interface WriterProcess {
  pid: number
  hostname: string
  run: string
}

export const HEARTBEAT_MS = 10_000
const SILENCE_MS = 60_000
const HEARTBEAT_NAME = /^\.alive-[\da-z]+-[\da-z]+$/

/** The same after the plugin reloads. */
export function thisProcess(): WriterProcess {
  return {
    pid: process.pid,
    hostname: hostname(),
    run: `${process.pid.toString(36)}-${Math.round(performance.timeOrigin).toString(36)}`,
  }
}

export function beat(folder: string, { run }: WriterProcess): void {
  writeFileSync(join(folder, `.alive-${run}`), '\n', { mode: PRIVATE_FILE_MODE })
}

function isBeating(folder: string, name: string): boolean {
  return (statOf(folder, name)?.mtimeMs ?? 0) > Date.now() - SILENCE_MS
}

/** The pid settles it at once on this machine. The heartbeat covers other machines and pids that were used again. */
export function isAlive(folder: string, writer: WriterProcess, self: WriterProcess): boolean {
  if (writer.run === self.run) return true
  if (writer.hostname === self.hostname && (writer.pid === self.pid || !processExists(writer.pid))) return false
  return isBeating(folder, `.alive-${writer.run}`)
}

export function removeSilentHeartbeats(folder: string, names: readonly string[]): void {
  for (const name of names) {
    if (HEARTBEAT_NAME.test(name) && !isBeating(folder, name)) rmSync(join(folder, name), { force: true })
  }
}
