import { stripVTControlCharacters } from 'node:util'

/** Colour codes would split words and hide secrets, and one NUL makes git treat a file as binary. */
export function withoutControls(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\t\n\r]/gu, '')
}
