/** The redaction that every plugin applies, and the config keys that extend it. */
import { errorMessage, wordingOf } from './errors.ts'
import { inEachLanguage } from './language.ts'
import type { Wording } from './language.ts'
import { createRedactor, knownSecrets, patternListSchema } from './redact.ts'
import type { Redactor } from './redact.ts'

/** Spread these into the config schema of a plugin. */
export const redactionKeys = { extraRedactKeyPatterns: patternListSchema, extraRedactPatterns: patternListSchema }

export type RedactionSettings = Partial<Record<keyof typeof redactionKeys, readonly string[]>>

/** Each plugin has its own copy of this module and may be reloaded, so what they have recognised lives on the process. */
const SHARED: unique symbol = Symbol.for('dsh-context-kit/known-secrets/1')

export function redactorFor({ extraRedactKeyPatterns, extraRedactPatterns }: RedactionSettings = {}): Redactor {
  const holder = globalThis as { [SHARED]?: ReturnType<typeof knownSecrets> }
  return createRedactor({
    extraKeyPatterns: extraRedactKeyPatterns,
    extraPatterns: extraRedactPatterns,
    known: (holder[SHARED] ??= knownSecrets(process.env)),
  })
}

/** An error's message as it may be clipped, printed or stored. */
export function redactedMessage(error: unknown, redactor: Redactor = redactorFor()): string {
  return redactor.text(errorMessage(error))
}

export function redactedWording(error: unknown, redactor: Redactor = redactorFor()): Wording {
  return inEachLanguage((language) => redactor.text(wordingOf(error)[language]))
}
