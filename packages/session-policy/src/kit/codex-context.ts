import { apply as applySibling } from '../../../codex-context/src/index.ts'
import { carry } from './carried.ts'

export * from '../../../codex-context/src/index.ts'
export const apply: typeof applySibling = carry('codex-context', applySibling)
