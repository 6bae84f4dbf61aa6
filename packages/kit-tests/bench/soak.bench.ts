// The soak at full length: about ten times the recorded session. Then what closed sessions leave in memory.
import { reportTarget } from '@dsh-context-kit/testkit/measure'
import { leftovers } from '../src/soak/closed-sessions.ts'
import { soak } from '../src/soak/soak.ts'

const { counts, faults, hasFilledDisks } = await soak({ sessions: 3, turnsPerSession: 165, stepsBetweenStops: 450 })
console.table({ ...counts, hasFilledDisks })
for (const fault of faults) console.log(fault)
reportTarget('steps', counts.steps, { atLeast: 4000 })
reportTarget('faults', faults.length, { atMost: 0 })

const stock = await leftovers([], 40)
const kit = await leftovers(['session-policy'], 40)
console.table({ stock, kit })
reportTarget('closed sessions still in memory', kit.retainedSessions, { atMost: stock.retainedSessions })
reportTarget(
  'heap growth beyond stock, as a share of what closed sessions read',
  (kit.grownBytes - stock.grownBytes) / kit.readBytes,
  { atMost: 0.1 },
)
