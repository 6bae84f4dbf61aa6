import { errorCode } from './errors.ts'

/** Whether a process with this id runs on this machine. */
export function processExists(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0)
  } catch (error) {
    return errorCode(error) === 'EPERM'
  }
}
