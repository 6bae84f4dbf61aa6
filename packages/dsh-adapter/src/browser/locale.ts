import { translator } from '@dsh-context-kit/core/language'
import type { Language, Messages, Translate } from '@dsh-context-kit/core/language'
import { useMemo } from 'react'
import { useEnvironment } from './view-context.ts'

export interface HostLocale {
  getSnapshot(): { active: string }
  subscribe(listener: () => void): () => void
}

export function languageOf(locale: HostLocale): Language {
  return locale.getSnapshot().active.startsWith('zh') ? 'zh' : 'en'
}

/** The page's language. The component renders again when the user switches it. */
export function useLanguage(): Language {
  return useEnvironment().language
}

export function useTranslate<Key extends string>(messages: Messages<Key>): Translate<Key> {
  const language = useLanguage()
  return useMemo(() => translator(messages, language), [messages, language])
}
