/** The low byte of each character. A loop reads these several times faster than it reads a string. */
export function lowBytesOf(text: string): Uint8Array {
  return Buffer.from(text, 'latin1')
}
