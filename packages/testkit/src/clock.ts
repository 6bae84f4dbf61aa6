import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** The clock of every process that is started with `env`. It runs on from where it is set. */
export class FakeClock {
  readonly #folder = mkdtempSync(join(tmpdir(), 'dsh-kit-clock-'))
  readonly #file = join(this.#folder, 'shift')
  readonly env: NodeJS.ProcessEnv = {
    NODE_OPTIONS: `--import ${new URL('host/shifted-clock.mjs', import.meta.url).href}`,
    CLOCK_SHIFT_FILE: this.#file,
  }

  constructor(time: string) {
    this.set(time)
  }

  set(time: string): void {
    writeFileSync(`${this.#file}.next`, String(Date.parse(time) - Date.now()))
    renameSync(`${this.#file}.next`, this.#file)
  }

  [Symbol.dispose](): void {
    rmSync(this.#folder, { recursive: true, force: true })
  }
}
