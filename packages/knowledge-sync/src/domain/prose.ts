const MARKUP =
  /^## (?:Asked|Concluded|Along the way|Errors met|Files touched|Tools run)$|^(?:> ?)*(?:`{3,}\w*$|#{1,6} )|^(?:> ?)+|`|\*\*/gm

/** A body without the markup that would only clutter a one-line snippet. */
export function proseOf(markdown: string): string {
  return markdown.replace(MARKUP, '')
}
