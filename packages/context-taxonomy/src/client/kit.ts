/** What every part of the tab needs, made once for all of them. */
import type { Translate } from '@dsh-context-kit/core/language'
import type { Rpc } from '@dsh-context-kit/dsh-adapter/protocol'
import type { Formats } from '@dsh-context-kit/core/formats'
import { chartColors } from '@dsh-context-kit/ui/theme'
import { createContext, useContext } from 'react'
import type { Context } from 'react'
import type { ChangeRow, ItemRow } from '../domain/reports.ts'
import type { Category } from '../domain/vocabulary.ts'
import type { TaxonomyProtocol } from '../protocol.ts'
import type { MessageKey } from './messages.ts'

export interface Kit {
  sessionId: string
  rpc: Rpc<TaxonomyProtocol>
  t: Translate<MessageKey>
  format: Formats
}

export const KitContext: Context<Kit | undefined> = createContext<Kit | undefined>(undefined)

export function useKit(): Kit {
  return useContext(KitContext)!
}

const COLOR_INDEX: Record<Category, number> = {
  system: 3,
  tools: 0,
  context: 5,
  user: 4,
  assistant: 1,
  reasoning: 6,
  results: 2,
  other: 7,
}

export function colorOf(category: Category): string {
  return chartColors[COLOR_INDEX[category]]!
}

export function titleOf({ name, kind }: ItemRow, t: Kit['t']): string {
  return name === '' ? t(`kind.${kind}`) : name
}

/** An item's text, or with `change`, how that differs between two calls. */
export interface Reading {
  item: ItemRow
  change?: ChangeRow
}
