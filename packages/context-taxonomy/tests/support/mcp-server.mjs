// An MCP server over stdio with one tool.
import { createInterface } from 'node:readline'

const tool = { name: 'find-issue', description: 'Finds an issue by its title.', inputSchema: { type: 'object' } }

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  const results = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: 'tracker', version: '1' },
    },
    'tools/list': { tools: [tool] },
  }
  if (id !== undefined)
    process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, result: results[method] ?? {} })}\n`)
}
