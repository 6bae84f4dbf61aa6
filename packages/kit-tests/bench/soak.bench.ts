// The soak at full length: about ten times the recorded session.
import { reportTarget } from '@dsh-context-kit/testkit/measure'
import { soak } from '../src/soak/soak.ts'

const { counts, faults } = await soak({ sessions: 3, turnsPerSession: 158, stepsBetweenStops: 450 })
console.table(counts)
for (const fault of faults) console.log(fault)
reportTarget('steps', counts.steps, { atLeast: 4000 })
reportTarget('faults', faults.length, { atMost: 0 })
