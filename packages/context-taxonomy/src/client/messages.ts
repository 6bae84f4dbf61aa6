import { defineMessages } from '@dsh-context-kit/core/language'
import { en } from './locales/en.ts'
import { zh } from './locales/zh.ts'

export type MessageKey = keyof typeof en

export const messages = defineMessages<MessageKey>({ en, zh })
