import { clientEntry } from '@dsh-context-kit/dsh-adapter/browser/entry'
import type { ClientApply } from '@dsh-context-kit/dsh-adapter/browser/entry'
import { connectRpc } from '@dsh-context-kit/dsh-adapter/browser/rpc'
import { half as callTrace } from '../../../call-trace/src/client/index.ts'
import { half as codexContext } from '../../../codex-context/src/client/index.ts'
import { half as contextTaxonomy } from '../../../context-taxonomy/src/client/index.tsx'
import { half as knowledgeSync } from '../../../knowledge-sync/src/client/index.tsx'
import { policyHalf, rewindHalf } from '../client/index.ts'
import type { KitProtocol } from '../protocol.ts'

export const apply: ClientApply = clientEntry(async (ctx) => {
  // Nothing answers while the row `context-kit-views` is disabled, which means no views.
  const carried = await connectRpc<KitProtocol>(ctx, 'session-policy')('carried', {}).catch((): string[] => [])
  return [callTrace, codexContext, contextTaxonomy, knowledgeSync, policyHalf, rewindHalf].filter(({ plugin }) =>
    carried.includes(plugin),
  )
})
