import * as z from 'zod'
import { endpoint } from '../../src/protocol.ts'

export const protocol = {
  rows: endpoint(() => z.strictObject({ prefix: z.string().max(20).default('') })).returns<string[]>(),
  counter: endpoint(() => z.strictObject({})).returns<number>(),
  count: endpoint(() => z.strictObject({ to: z.number() })).returns<void>(),
  refuse: endpoint(() => z.strictObject({})).returns<never>(),
}

export type GalleryProtocol = typeof protocol
