/**
 * Starts programs from shells that stay running. On Linux Node starts one by forking the whole host, which holds up
 * the event loop for longer the more memory the host has. A shell is small, and ends when the host does.
 */
import { spawn } from 'node:child_process'
import type { ChildProcessByStdio } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import type { Socket } from 'node:net'

const MAX_IDLE = 4

export interface Launch {
  argv: string[]
  cwd?: string
  /** Added to the environment of the shell. */
  env?: Record<string, string>
  input?: string
}

export interface Limits {
  timeout: number
  maxBuffer: number
}

export interface Ended {
  /** `missing` if there is no such program, and `timeout` if it was killed for taking too long. */
  status: number | 'missing' | 'timeout'
  stdout: Buffer
  stderr: string
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`
}

/** It prints the program's output, `mark`, its status and errors, and `mark` again with a full stop. */
function scriptOf({ argv, cwd = '/', env = {}, input = '' }: Launch, mark: string): string {
  const exports = Object.entries(env).map(([name, value]) => `export ${name}=${quoted(value)}; `)
  const escaped = input.replaceAll('\\', '\\\\').replaceAll('\0', '\\0000')
  const program = `cd -P ${quoted(cwd)} || exit; ${exports.join('')}exec ${argv.map(quoted).join(' ')}`
  return (
    `{ errors=$(printf %b ${quoted(escaped)} | (${program}) 2>&1 >&3); } 3>&1; ` +
    `printf '${mark}%d %s${mark}.' $? "$errors"\n`
  )
}

export class Launcher {
  readonly #environment: () => NodeJS.ProcessEnv
  readonly #idle = new Set<ChildProcessByStdio<Socket, Socket, null>>()

  constructor(environment: () => NodeJS.ProcessEnv) {
    this.#environment = environment
  }

  run(launch: Launch, { timeout, maxBuffer }: Limits): Promise<Ended> {
    const shell = this.#idle.values().next().value ?? this.#start()
    this.#idle.delete(shell)
    const mark = randomUUID()
    const chunks: Buffer[] = []
    let bytes = 0
    let tail = ''
    return new Promise((resolve, reject) => {
      const finish = (ended: Ended | Error, isReusable: boolean = false): void => {
        clearTimeout(timer)
        shell.off('error', finish).off('exit', onExit).stdout.off('data', onData)
        if (isReusable && this.#idle.size < MAX_IDLE) this.#idle.add(shell)
        else stop(shell.pid)
        if (ended instanceof Error) reject(ended)
        else resolve(ended)
      }
      const onExit = (): void => finish(new Error(`${launch.argv[0]} was interrupted.`))
      const onData = (chunk: Buffer): void => {
        chunks.push(chunk)
        bytes += chunk.length
        tail = (tail + chunk.subarray(-mark.length - 1).toString('latin1')).slice(-mark.length - 1)
        if (tail === `${mark}.`) finish(endOf(Buffer.concat(chunks), mark), true)
        else if (bytes > maxBuffer) finish(new Error(`${launch.argv[0]} printed more than ${maxBuffer} bytes.`))
      }
      // Only this timer keeps the process alive.
      const timer = setTimeout(() => finish({ status: 'timeout', stdout: Buffer.alloc(0), stderr: '' }), timeout)
      shell.on('error', finish).on('exit', onExit).stdout.on('data', onData)
      shell.stdin.write(scriptOf(launch, mark))
    })
  }

  /** Ends the shells that are not in use. A later `run` starts another. */
  rest(): void {
    for (const shell of this.#idle) shell.stdin.end()
    this.#idle.clear()
  }

  #start(): ChildProcessByStdio<Socket, Socket, null> {
    // In a group of its own, so that stopping it stops its program. The C locale makes it read a script as bytes.
    const shell = spawn('/bin/sh', {
      cwd: '/',
      env: { ...this.#environment(), LC_ALL: 'C' },
      detached: true,
      stdio: ['pipe', 'pipe', 'ignore'],
    }) as ChildProcessByStdio<Socket, Socket, null>
    shell.on('exit', () => this.#idle.delete(shell)).unref()
    shell.stdin.on('error', () => {}).unref()
    shell.stdout.unref()
    return shell
  }
}

function stop(group: number | undefined): void {
  try {
    if (group !== undefined) process.kill(-group, 'SIGKILL')
  } catch {
    // It has ended by itself.
  }
}

function endOf(output: Buffer, mark: string): Ended {
  const at = output.indexOf(mark)
  const [, status, stderr] = /^(\d+) ([^]*)$/.exec(output.subarray(at + mark.length, -mark.length - 1).toString())!
  return { status: status === '127' ? 'missing' : Number(status), stdout: output.subarray(0, at), stderr: stderr! }
}
