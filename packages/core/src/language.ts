/** The languages that the kit speaks to people in. What a model reads is always English. */

export type Language = 'en' | 'zh'

/** Who is reading. Without a `timeZone`, it is this machine's. */
export interface Audience {
  language: Language
  timeZone?: string
}

export type Messages<Key extends string = string> = Record<Language, Record<Key, string>>

/**
 * Fills `{name}` from `values`. An English message may be `one|other`, chosen by `values.count`:
 * `'{count} call|{count} calls'`.
 */
export type Translate<Key extends string> = (key: Key, values?: Record<string, string | number>) => string

/** The compiler refuses a key that either language lacks. */
export function defineMessages<Key extends string>(messages: {
  en: Record<Key, string>
  zh: Record<NoInfer<Key>, string>
}): Messages<Key> {
  return messages
}

export function translator<Key extends string>(messages: Messages<Key>, language: Language): Translate<Key> {
  return (key, values = {}) => {
    const message: string = messages[language][key] ?? key
    const [one = '', other = one] = 'count' in values ? message.split('|') : [message]
    const template = String(values.count) === '1' ? one : other
    return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder))
  }
}

/** One text in every language, for when the reader is not yet known. */
export type Wording = Record<Language, string>

export type WordingValues = Record<string, string | number | Wording>

export function inEachLanguage(write: (language: Language) => string): Wording {
  return { en: write('en'), zh: write('zh') }
}

/** Like `translator`, for every language at once. */
export function wordings<Key extends string>(messages: Messages<Key>): (key: Key, values?: WordingValues) => Wording {
  return (key, values = {}) =>
    inEachLanguage((language) => {
      const entries = Object.entries(values).map(
        ([name, value]) => [name, typeof value === 'object' ? value[language] : value] as const,
      )
      return translator(messages, language)(key, Object.fromEntries(entries))
    })
}
