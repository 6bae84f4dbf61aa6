import type { Language } from '@dsh-context-kit/core/language'

export const TAB_LABEL: Record<Language, string> = { en: 'Context Taxonomy', zh: '上下文分类' }
