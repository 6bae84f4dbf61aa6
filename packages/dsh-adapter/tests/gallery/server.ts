import { serveRpc } from '../../src/server/rpc.ts'
import { protocol } from './protocol.ts'

export function apply(ctx) {
  const rows = Array.from({ length: 20_000 }, (_, index) => `row ${index}`)
  let counter = 0
  serveRpc(ctx, 'gallery', protocol, {
    rows: ({ prefix }) => rows.filter((row) => row.startsWith(prefix)),
    counter() {
      if (counter < 0) throw new Error('The counter is negative.')
      return counter
    },
    count: ({ to }) => void (counter = to),
    refuse: () => Promise.reject(new Error('The folder is read-only.')),
  })
}
