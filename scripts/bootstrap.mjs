// Installs the workspace, then runs the pinned pnpm with this script's arguments.
// Plain JavaScript, because this is the one script that runs on the machine's own Node.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

const root = new URL('..', import.meta.url)
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'))

for (const args of [['install', '--frozen-lockfile'], process.argv.slice(2)]) {
  const { status, error } = spawnSync('npx', ['-y', packageManager, ...args], {
    cwd: root,
    stdio: 'inherit',
    shell: process.platform === 'win32',
  })
  if (error) throw error
  if (status !== 0) process.exit(status ?? 1)
}
