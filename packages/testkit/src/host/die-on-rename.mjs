// Preloaded into a host: kills it as it is about to rename a draft to a path that ends in DIE_ON_RENAME.
import fs from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'

const { rename } = fs
const doomed = new RegExp(`${process.env.DIE_ON_RENAME}$`)
fs.rename = (from, to) => (doomed.test(to) ? process.kill(process.pid, 'SIGKILL') : rename(from, to))
syncBuiltinESMExports()
