import { apply as applySibling, name } from '../../../context-taxonomy/src/index.ts'
import { carry } from './carried.ts'

export * from '../../../context-taxonomy/src/index.ts'
export const apply: typeof applySibling = carry(name, applySibling)
