/** Each of our Markdown files names its format in a comment. A file without one is format 1. */
const VERSION = 1

export function formatMarker(format: string): string {
  return `<!-- dsh-context-kit ${format} v${VERSION} -->`
}

export function assertKnownVersion(text: string, format: string): void {
  const found = new RegExp(`^\\uFEFF?<!-- dsh-context-kit ${format} v(\\d+) -->`, 'm').exec(text)?.[1]
  if (Number(found ?? VERSION) <= VERSION) return
  throw new Error(
    `${format}.md is in format ${found}, which is newer than this plugin, so it was left as it is. Update session-policy.`,
  )
}
