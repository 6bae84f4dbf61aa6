import { endpoint } from '@dsh-context-kit/dsh-adapter/protocol'
import * as z from 'zod'

export const protocol = {
  /** The plugins whose views this package's bundle should start. */
  carried: endpoint(() => z.strictObject({})).returns<string[]>(),
}

export type KitProtocol = typeof protocol
