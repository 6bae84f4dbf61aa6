import { apply as applySibling } from '../../../codex-context/src/tools.ts'
import { carry } from './carried.ts'

export * from '../../../codex-context/src/tools.ts'
export const apply: typeof applySibling = carry('codex-context', applySibling)
