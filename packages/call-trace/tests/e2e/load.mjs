// `/load <json>` makes `count` calls through the host's own tool pipeline, and answers with the milliseconds of each.
import { setImmediate as nextTick } from 'node:timers/promises'

export const inject = ['tools', 'commands']

export function apply(ctx) {
  let result = ''
  ctx.tools.register({
    name: 'answer',
    description: 'Answers at once.',
    parameters: { type: 'object', properties: { command: { type: 'string' } } },
    output: { schema: {}, render: () => [{ type: 'text', text: result }] },
    execute: async () => null,
  })
  ctx.commands.register({
    name: 'load',
    description: 'Makes many calls.',
    input: { hint: '<json>' },
    async handler({ agent, rawInput, signal }) {
      const { count, text } = JSON.parse(rawInput)
      const times = []
      for (let index = 0; index < count; index++) {
        result = `${index}\n${text}`
        const call = { callId: `call_${index}`, name: 'answer', arguments: { command: `pnpm test ${index}` } }
        const start = performance.now()
        const { isError, error } = await ctx.tools.execute({ ...call, agent, signal })
        times.push(performance.now() - start)
        if (isError) throw new Error(error.message)
        await nextTick()
      }
      return { kind: 'success', text: JSON.stringify(times) }
    },
  })
}
