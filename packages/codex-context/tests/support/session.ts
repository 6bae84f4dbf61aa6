import { bash } from '@dsh-context-kit/testkit'
import type { Answer, ModelRequest, PatchEntry, WebSession } from '@dsh-context-kit/testkit'

export function configured(config: object): PatchEntry[] {
  return [{ id: 'codex-context', config }]
}

/** A call that prints about `tokens` tokens, between `label-first` and `label-last`. */
export function output(tokens: number, label = 'output'): Answer {
  const lines = Math.ceil(tokens / 10)
  return bash(
    `echo ${label}-"first"; yes 'the quick brown fox jumps over the lazy dog' | head -n ${lines}; echo ${label}-"last"`,
  )
}

export function outputs(count: number, tokens: number): Answer[] {
  return Array.from({ length: count }, (_, index) => output(tokens, `output${index}`))
}

/** Every message of a request after the system prompt, calls included. */
export function conversation({ messages }: ModelRequest): string {
  return messages
    .slice(1)
    .flatMap(({ content, tool_calls = [] }) => [content, ...tool_calls.map((call) => call.function.arguments)])
    .join('\n')
}

export function checkpointIn({ messages }: ModelRequest): string | undefined {
  return messages.find(({ content }) => content?.includes('## Checkpoint\n'))?.content
}

/** The requests that did not simply extend the one before. */
export function firstAfterCuts(requests: ModelRequest[]): ModelRequest[] {
  return requests.filter((request, index) => index > 0 && request.cachedTokens < requests[index - 1]!.promptTokens)
}

/** Who wrote each checkpoint in the log: `codex-context` for the template, else a model's provider. */
export async function cutAuthors(session: WebSession): Promise<unknown[]> {
  return (await session.events()).filter(({ type }) => type === 'compaction/summary').map(({ data }) => data.provider)
}
