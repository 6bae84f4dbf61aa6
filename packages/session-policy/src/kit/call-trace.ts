import { apply as applySibling, name } from '../../../call-trace/src/index.ts'
import { carry } from './carried.ts'

export * from '../../../call-trace/src/index.ts'
export const apply: typeof applySibling = carry(name, applySibling)
