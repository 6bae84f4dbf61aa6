/** Where the system prompt speaks of single tools: their guidance, and code mode's TypeScript declarations. */
import type { SystemSection, ToolText } from '@dsh-context-kit/core/model-call'

const SDK_SECTION = 'tools:sdk'
const GUIDANCE_PREFIX = 'tool:'
const TOOL_MAP = /(?<=^interface Tool(?:Args|Output)Map \{\n)(?: .*\n)+/gm
/** An optional comment, the tool's name, and the lines that are indented further or close its type. */
const MEMBER = /^(?: {2}\/\*\*.*\n)? {2}"?([\w$.-]+)"?: .*\n(?: {2}[ }].*\n)*/gm

function guidedTool(section: string | undefined): string | undefined {
  return section?.startsWith(GUIDANCE_PREFIX) ? section.slice(GUIDANCE_PREFIX.length) : undefined
}

export function readToolText({ name, text }: SystemSection): ToolText {
  if (name !== SDK_SECTION) return { guides: guidedTool(name) }
  const declares = new Map<string, string>()
  for (const map of text.match(TOOL_MAP) ?? []) {
    for (const [lines, tool] of map.matchAll(MEMBER)) declares.set(tool!, (declares.get(tool!) ?? '') + lines)
  }
  return { declares }
}

export function withoutToolText<Section extends SystemSection>(
  sections: readonly Section[],
  tools: ReadonlySet<string>,
): Section[] {
  const trim = (map: string): string => map.replace(MEMBER, (lines, tool: string) => (tools.has(tool) ? '' : lines))
  return sections
    .filter(({ name }) => !tools.has(guidedTool(name) ?? ''))
    .map((section) =>
      section.name === SDK_SECTION ? { ...section, text: section.text.replace(TOOL_MAP, trim) } : section,
    )
}
