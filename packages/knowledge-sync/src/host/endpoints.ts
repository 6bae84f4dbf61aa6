import { serveRpc } from '@dsh-context-kit/dsh-adapter/server/rpc'
import { PLUGIN } from '../domain/vocabulary.ts'
import { protocol } from '../protocol.ts'
import type { Services } from './services.ts'

export function mountEndpoints({ ctx, engine }: Services): void {
  serveRpc(ctx, PLUGIN, protocol, {
    workspaces: async () => (await engine()).page.workspaces(),
    status: async (input) => (await engine()).page.status(input),
    list: async (input) => (await engine()).page.list(input),
    read: async (input) => (await engine()).page.read(input),
    edit: async (input) => (await engine()).page.edit(input),
    delete: async (input) => (await engine()).page.delete(input),
    settings: async () => (await engine()).page.settings(),
    configure: async (input) => (await engine()).page.configure(input),
  })
}
