// Writes 40 KB to a file in one of the kit's ways, and prints the error if there is one. With "die", it is killed as
// the draft is about to be renamed.
import { openSync, statSync } from 'node:fs'
import fs from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import { appendWhole, writePrivateFile, writeSharedFile } from '../../src/files.ts'

const [way, path, home, fate] = process.argv.slice(2) as [string, string, string, string?]
const data = 'new '.repeat(10_000)
if (fate === 'die') {
  fs.rename = (() => process.kill(process.pid, 'SIGKILL')) as never
  syncBuiltinESMExports()
}
try {
  if (way === 'shared') await writeSharedFile(path, data, home)
  else if (way === 'private') await writePrivateFile(path, data)
  else appendWhole(openSync(path, 'a'), statSync(path).size, data)
} catch (error) {
  console.log((error as Error).message)
}
