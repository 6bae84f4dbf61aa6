/** Which names hold secrets. */
import type { RedactionKind } from './findings.ts'

export interface SecretKey {
  kind: RedactionKind
  /** The name often holds something harmless, so its value must also look like a secret. */
  doubtful: boolean
}

export type KeyClassifier = (name: string) => SecretKey | undefined

export const MAX_KEY_LENGTH = 80

/** Every built-in secret name ends in one of these. */
export const KEY_ENDING = String.raw`(?:pass(?:words?|wd|phrase|code)?|pwd|secrets?|token|key(?:s|_base|-data)?|auth(?:orization)?|cookie|credentials?|密码|口令|密钥|秘钥|令牌)(?:[_-]?(?:\d{1,2}|value|confirmation|prod|dev|test))?`

const HAS_KEY_ENDING = new RegExp(`${KEY_ENDING}$`, 'i')
const VARIANT_SUFFIX = /_?(?:\d{1,2}|value|confirmation|prod|dev|test)$/

/** Tried in order on the name in snake case. A row without a kind marks a harmless name. */
const NAMES: readonly (readonly [RegExp, RedactionKind?, 'doubtful'?])[] = [
  [/(?:^|_)(?:is|has|no|use|show|hide|ask|forgot|require|requires)_[a-z]+$|^nopasswd$/],
  [/pass(?:words?|wd|phrase|code)$|密码$|口令$/, 'password'],
  [/(?:^|_)(?:db|database|mysql|pg|redis|smtp|mail|ftp|ssh|admin|root|user|proxy)_?(?:pass|pwd)$/, 'password'],
  [/^(?:require|store|key)pass$/, 'password'],
  [/(?:^|_)(?:pass|pwd)$/, 'password', 'doubtful'],
  [/authorization$/, 'authorization'],
  [/cookie$/, 'cookie'],
  [/secret(?:s|_?key(?:_base)?)?$|[密秘]钥$/, 'secret'],
  [/private_?key$|client_key_data$/, 'private-key'],
  [/(?:api|access|account|auth|app|license|subscription|encryption|signing|master|shared)_?key$|api_?keys$/, 'api-key'],
  [/(?:^|_)(?:page|next|continuation|cancel|cancellation|[be]os|pad|unk|sep|cls|mask|stop|max|per|first|last)_token$/],
  [/token$|令牌$/, 'token'],
  [/(?:^|_)(?:auth|credentials?)$/, 'secret', 'doubtful'],
]

/** `STRIPE_KEY` is a secret; `CACHE_KEY` and `sortKey` are not. */
const ENVIRONMENT_KEY = /^[A-Z\d_]+(?<!PUBLIC|PUBLISHABLE|CACHE|STORAGE|PRIMARY|FOREIGN|SORT|PARTITION|GPG)_KEY$/

function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[-. ]/g, '_')
    .toLowerCase()
}

export function classifyKey(name: string): SecretKey | undefined {
  const tail = name.slice(-MAX_KEY_LENGTH)
  if (!HAS_KEY_ENDING.test(tail)) return undefined
  const words = snakeCase(tail).replace(VARIANT_SUFFIX, '')
  const row = NAMES.find(([pattern]) => pattern.test(words))
  if (row) return row[1] && { kind: row[1], doubtful: row[2] !== undefined }
  return ENVIRONMENT_KEY.test(tail) ? { kind: 'api-key', doubtful: true } : undefined
}

const MAX_REMEMBERED_KEYS = 2000

/** The same few names recur, so each is classified once. */
export function remembering(classify: KeyClassifier): KeyClassifier {
  const known = new Map<string, SecretKey | undefined>()
  return (name) => {
    if (name.length > MAX_KEY_LENGTH) return classify(name.slice(-MAX_KEY_LENGTH))
    if (known.has(name)) return known.get(name)
    if (known.size >= MAX_REMEMBERED_KEYS) known.clear()
    const key = classify(name)
    // A slice would keep the whole text that it came from alive.
    known.set(structuredClone(name), key)
    return key
  }
}
