// Saves 20 notes and counts 20 skipped turns, printing each title once both are done.
// With "die", it is killed as it renames its eleventh skip count into place, holding the lock.
import fs from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import { openStore } from './open-store.ts'

const [home, project, name, fate] = process.argv.slice(2) as [string, string, string, string?]
const { base, save } = openStore(home, project)
for (let count = 0; count < 20; count++) {
  await save(`${name} ${count}`)
  await base.recorded()
  if (fate === 'die' && count === 10) {
    fs.rename = (() => process.kill(process.pid, 'SIGKILL')) as never
    syncBuiltinESMExports()
  }
  await base.records.countSkip(project, 'short')
  console.log(`${name} ${count}`)
}
