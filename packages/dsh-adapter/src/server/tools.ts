import { withoutNulls } from './builtin-tools.ts'
import { redactedMessage } from '@dsh-context-kit/core/redaction-settings'
import { parseOrExplain } from '@dsh-context-kit/core/validation'
import * as z from 'zod'
import { requireService } from './context.ts'
import type { Disposer, HostContext } from './context.ts'
import type { HostAgent } from './session.ts'
import { claimTool } from './tool-sources.ts'

export interface ToolCaller {
  agent: HostAgent
  callId: string
  signal: AbortSignal
}

export interface Tool<Args, Value> {
  name: string
  description: string
  /** The host validates nothing, so arguments are checked against this before `run`. `z.lazy` spares its start. */
  parameters: z.ZodType<Args>
  /** Lets the host run it beside other calls of the same step. */
  readOnly?: boolean
  /** Returns JSON, which is what a code-mode program receives. A thrown message goes to the model. */
  run(args: Args, caller: ToolCaller): Value | Promise<Value>
  /** The text that the model reads. */
  render(value: Value): string
  /** Blocks from `attachmentsAt` that follow the text. */
  attach?(value: Value): object[]
}

interface JsonSchema {
  properties?: Record<string, JsonSchema>
  items?: JsonSchema
  oneOf?: JsonSchema[]
  anyOf?: JsonSchema[]
}

const PLAIN_KEYWORDS = ['type', 'description', 'enum', 'const', 'required']

/** Code mode types a tool's arguments as `unknown` if its schema has any keyword outside this subset. */
function supportedSubset(schema: JsonSchema): JsonSchema {
  const { properties, items, oneOf = schema.anyOf } = schema
  return {
    ...Object.fromEntries(Object.entries(schema).filter(([keyword]) => PLAIN_KEYWORDS.includes(keyword))),
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, value]) => [key, supportedSubset(value)])),
    }),
    ...(items && { items: supportedSubset(items) }),
    ...(oneOf && { oneOf: oneOf.map(supportedSubset) }),
  }
}

/** Needs `tools` in the plugin's `inject`. The tool goes away when the plugin unloads. */
export function registerTool<Args, Value>(ctx: HostContext, tool: Tool<Args, Value>): Disposer {
  let parameters: JsonSchema | undefined
  const disclaim = claimTool(ctx, tool.name)
  const unregister = requireService<{ register(definition: object): Disposer }>(ctx, 'tools').register({
    name: tool.name,
    description: tool.description,
    // First read for a request, which keeps the conversion out of the host's start.
    get parameters(): JsonSchema {
      return (parameters ??= supportedSubset(z.toJSONSchema(tool.parameters, { io: 'input' }) as JsonSchema))
    },
    isConcurrencySafe: () => tool.readOnly === true,
    output: {
      schema: {},
      render: (_args: unknown, value: Value) => [
        { type: 'text', text: tool.render(value).toWellFormed() },
        ...(tool.attach?.(value) ?? []),
      ],
    },
    async execute(input: unknown, { agent, callId, signal }: Partial<ToolCaller> & Omit<ToolCaller, 'agent'>) {
      if (!agent) throw new Error(`${tool.name} can only be called from a session.`)
      const args = parseOrExplain(tool.parameters, withoutNulls(input), `arguments for ${tool.name}`)
      try {
        // The host refuses a value that has an `undefined` property.
        return JSON.parse(JSON.stringify(await tool.run(args, { agent, callId, signal }))) as unknown
      } catch (error) {
        throw signal.aborted ? error : new Error(redactedMessage(error), { cause: error })
      }
    },
  })
  return () => {
    unregister()
    disclaim()
  }
}
