const MARKUP =
  /^## (?:Asked|Concluded|Along the way|Errors met|Files touched|Tools run)$|^(?:> ?)*(?:`{3,}\w*$|#{1,6} )|^(?:> ?)+|`|\*\*/gm

/** A body without the markup that would only clutter a one-line snippet. */
export function proseOf(markdown: string): string {
  return markdown.replace(MARKUP, '')
}

/** The marker of the code fence that is still open at the end of the text, if one is. */
export function openFence(markdown: string): string | undefined {
  let open: string | undefined
  for (const [, marker = '', rest = ''] of markdown.matchAll(/^ {0,3}(`{3,}|~{3,}(?!~))([^`\n]*)$/gm)) {
    if (open === undefined) open = marker
    else if (marker.startsWith(open) && rest.trim() === '') open = undefined
  }
  return open
}
