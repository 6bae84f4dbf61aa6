/** Ids and file names that are valid on Linux, macOS and Windows. */
import { createHash } from 'node:crypto'
import { sliceText } from '@dsh-context-kit/core/text'

const MAX_SLUG_LENGTH = 48

export function digest(data: string | Uint8Array, length: number): string {
  return createHash('sha256').update(data).digest('hex').slice(0, length)
}

/** The same work always gets the same id. The date in front sorts a folder by time. */
export function documentId(created: string, seed: string): string {
  return `${created.slice(0, 10).replaceAll('-', '')}-${digest(seed, 8)}`
}

export function fileName(id: string, title: string): string {
  const words = title
    .replace(/\[REDACTED:[\w-]*\]?/g, ' ')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-/, '')
  const slug = words.length > MAX_SLUG_LENGTH ? sliceText(words, 0, MAX_SLUG_LENGTH).replace(/-\w{0,12}$/, '') : words
  return `${id}-${slug.replace(/-$/, '') || 'untitled'}.md`
}

export function sessionFolder(sessionId: string): string {
  const isSafe = /^[\w-]{1,64}$/.test(sessionId) && !/^(?:con|prn|aux|nul|com\d|lpt\d|node_modules)$/i.test(sessionId)
  return isSafe ? sessionId : `session-${digest(sessionId, 16)}`
}
