import { clientEntry } from '../../src/browser/entry.ts'
import { half } from './half.tsx'

export const apply = clientEntry([half])
