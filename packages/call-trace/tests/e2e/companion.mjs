// Stands in for other plugins: one that has a policy on tools, and one that uses the history service.
export const inject = ['tools', 'commands', 'callTraceHistory']

export function apply(ctx) {
  const asks = (exec, word) => exec.arguments?.command?.includes(word)
  ctx.on('tools/pre-execute', (exec, next) =>
    asks(exec, 'forbidden') ? { kind: 'deny', reason: 'Not allowed.' } : next(),
  )
  ctx.on('tools/post-execute', (exec, _result, next) =>
    asks(exec, 'withheld') ? { kind: 'block', feedback: [{ type: 'text', text: 'Output withheld.' }] } : next(),
  )
  ctx.tools.register({
    name: 'pause',
    description: 'Ends after a time, or at once.',
    parameters: { type: 'object', properties: { ms: { type: 'number' } } },
    isConcurrencySafe: () => true,
    output: { schema: {}, render: () => [{ type: 'text', text: 'Paused.' }] },
    execute: ({ ms }, { signal }) =>
      new Promise((resolve) => {
        setTimeout(resolve, ms, null).unref()
        signal.addEventListener('abort', () => resolve(null))
      }),
  })
  ctx.commands.register({
    name: 'history-service',
    description: 'Calls the service.',
    input: { hint: '<json>' },
    async handler({ rawInput }) {
      const [method, argument] = JSON.parse(rawInput)
      return { kind: 'success', text: JSON.stringify(await ctx.callTraceHistory[method](argument)) }
    },
  })
}
