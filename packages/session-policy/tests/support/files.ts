import { execFileSync } from 'node:child_process'
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'

/** Every file and link below `folder` with its mode and bytes, but for the kit's own. */
export function filesIn(folder: string, below = ''): Record<string, string> {
  const entries = readdirSync(join(folder, below)).flatMap((name) => {
    const path = below + name
    const stats = lstatSync(join(folder, path))
    if (['.dsh', 'knowledge'].includes(path)) return []
    if (stats.isDirectory()) return Object.entries(filesIn(folder, `${path}/`))
    if (stats.isSymbolicLink()) return [[path, `-> ${readlinkSync(join(folder, path))}`]]
    return [[path, `${(stats.mode & 0o777).toString(8)} ${readFileSync(join(folder, path), 'latin1')}`]]
  })
  return Object.fromEntries(entries)
}

export const GIT = 'git -c user.name=Test -c user.email=test@example.com -c init.defaultBranch=main'

export function shell(cwd: string, script: string): string {
  return execFileSync('bash', ['-ec', script], { cwd, encoding: 'utf8', stdio: 'pipe' })
}
