/** A second bundle that carries the same half after asking the server, as a meta-package's does, and a faulty one. */
import { clientEntry } from '../../src/browser/entry.ts'
import { connectRpc } from '../../src/browser/rpc.ts'
import { overlay } from '../../src/browser/slots.ts'
import { half } from './half.tsx'

const faulty = {
  plugin: 'faulty',
  get styles(): string[] {
    throw new Error('Faulty styles')
  },
  views: [overlay(() => 'Carrier started')],
}

export const apply = clientEntry(async (ctx) => {
  await connectRpc(ctx, 'gallery')('counter', {})
  return [half, faulty]
})
