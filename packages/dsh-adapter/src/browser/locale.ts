import { useMemo } from 'react'
import { useEnvironment } from './view-context.ts'
import type { Language } from './view-context.ts'

export type { Language }

export type Messages<Key extends string = string> = Record<Language, Record<Key, string>>

/**
 * Fills `{name}` from `values`. An English message may be `one|other`, chosen by `values.count`:
 * `'{count} call|{count} calls'`.
 */
export type Translate<Key extends string> = (key: Key, values?: Record<string, string | number>) => string

export interface HostLocale {
  getSnapshot(): { active: string }
  subscribe(listener: () => void): () => void
}

/** The compiler refuses a key that either language lacks. */
export function defineMessages<Key extends string>(messages: {
  en: Record<Key, string>
  zh: Record<NoInfer<Key>, string>
}): Messages<Key> {
  return messages
}

export function languageOf(locale: HostLocale): Language {
  return locale.getSnapshot().active.startsWith('zh') ? 'zh' : 'en'
}

export function translator<Key extends string>(messages: Messages<Key>, language: Language): Translate<Key> {
  return (key, values = {}) => {
    const message: string = messages[language][key] ?? key
    const [one = '', other = one] = 'count' in values ? message.split('|') : [message]
    const template = String(values.count) === '1' ? one : other
    return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder))
  }
}

/** The page's language. The component renders again when the user switches it. */
export function useLanguage(): Language {
  return useEnvironment().language
}

export function useTranslate<Key extends string>(messages: Messages<Key>): Translate<Key> {
  const language = useLanguage()
  return useMemo(() => translator(messages, language), [messages, language])
}
