import { apply as applySibling, name } from '../../../knowledge-sync/src/index.ts'
import { carry } from './carried.ts'

export * from '../../../knowledge-sync/src/index.ts'
export const apply: typeof applySibling = carry(name, applySibling)
