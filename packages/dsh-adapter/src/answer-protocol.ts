/** How the page gets a command's answer as a card. Each command has a channel of its own. */
import type { Card } from '@dsh-context-kit/core/card'
import type { Audience } from '@dsh-context-kit/core/language'
import type * as z from 'zod'
import type { Endpoint } from './protocol.ts'

export type CardRequest = Audience & { commandId: string }

/** `null` where the host no longer has the answer's data, as after a restart. */
export type AnswerProtocol = { card: Endpoint<z.ZodType<CardRequest, CardRequest>, Card | null> }

export function answerChannel(command: string): string {
  return `command.${command}`
}
