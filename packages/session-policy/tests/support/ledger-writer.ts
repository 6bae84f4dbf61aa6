// Adds 20 checkpoints to a workspace's ledger, printing each once it is saved. With "die", it is killed mid-write.
import { addToLedger } from '../../src/domain/ledger.ts'
import { MemoryFile } from '../../src/store/memory-file.ts'

const [workspace, sessionId, fate] = process.argv.slice(2) as [string, string, string?]
const file = new MemoryFile(workspace, 'checkpoints', `${workspace}-home`)
for (let seq = 0; seq < 20; seq++) {
  const entry = { time: new Date().toISOString(), label: `${sessionId}-${seq}`, sessionId, at: { seq } }
  await file.update((text) => {
    if (fate === 'die' && seq === 10) process.kill(process.pid, 'SIGKILL')
    return addToLedger(text, [entry], 200)
  })
  console.log(entry.label)
}
