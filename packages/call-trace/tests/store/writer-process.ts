// Writes calls named `<name>-<n>`, and prints each one's id once the writer has returned, or the error's code.
import { writeSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { TraceWriter } from '../../src/store/writer.ts'
import { LIMITS, sampleCall } from '../sample.ts'

const [folder, name, count] = process.argv.slice(2)
const writer = new TraceWriter(folder, { ...LIMITS, maxFileBytes: 16_384 }, console.error)
for (let index = 0; index < Number(count); index++) {
  const call = sampleCall({ id: `${name}-${index}`, summary: 'x'.repeat(index % 2 ? 100 : 3000) })
  try {
    writer.write({ agentIds: ['one'], cwd: '/shop' }, call)
    writeSync(1, `${call.id}\n`)
  } catch (error) {
    writeSync(2, `${error.code}\n`)
  }
  // An endless writer never rests, so that the signal that ends it finds it writing.
  if (count !== 'Infinity') await sleep(2)
}
