import type { HostSession } from './session.ts'

export interface Route {
  provider: string
  model: string
  /** The output that each request reserves. */
  maxTokens?: number
  /** Unknown for a model that declares none. */
  contextWindow?: number
}

export interface Routed {
  requestHeader(): { config: Route } | undefined
  requestContext?(): { contextWindow?: number } | undefined
}

/** Where the session's last request went. Unknown before the first. */
export function routeOf(session: HostSession): Route | undefined {
  const routed = session as HostSession & Routed
  const config = routed.requestHeader()?.config
  return config && { ...config, contextWindow: routed.requestContext?.()?.contextWindow }
}
