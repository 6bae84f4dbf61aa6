/** The page's connection. Follows client/connection/src/{rpc-host.ts@eaefd91a and @1fdd6126,client/rpc.ts@455f7a38}. */
import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { Service } from '@deepseek-ai/cordis'
import { register } from './prompt.ts'

export class Connection extends Service {
  routes = new Map()
  rpc = { handle: () => assert.fail('cannot get property "webServer" without inject') }

  constructor(ctx) {
    super(ctx, 'connection')
  }

  get fetch() {
    const owner = this.ctx
    return {
      register: (route) => {
        assert.match(route.path, /^\/api(\/[\w$.-]+)+$/)
        assert(route.methods.length > 0 && route.requestBody, 'a route declares its methods and its body')
        return register(owner, this.routes, route.path, route)
      },
    }
  }

  /** What the page's `rpc.call` does, and its checks of the answer. */
  async call(channel: string, method: string, payload: unknown) {
    const path = `${channel}/${method}`
    const route = this.routes.get(path)
    if (!route?.methods.includes('POST')) throw new Error(`transport failure for ${path}: HTTP 404`)
    const rpcId = randomUUID()
    const body = JSON.stringify({ type: 'client-request', rpcId, method, payload })
    const answer = await (await route.fetch(new Request(`http://127.0.0.1${path}`, { method: 'POST', body }))).json()
    assert(answer.type === 'server-response' && answer.rpcId === rpcId && answer.result.ok, 'invalid server-response')
    return answer.result.value
  }
}
