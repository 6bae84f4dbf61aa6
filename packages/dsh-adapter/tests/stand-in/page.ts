/**
 * The page of a newer host, bundled for a browser. It shows every slot at once, for `window.shape`. Follows:
 * - client/web/src/platform.ts@b25f3de0 (what a bundle may require)
 * - /docs/subsystems/slots.md@0.2.3 (registration, and the props of each slot)
 * - client/ui-layout/src/client/DocumentTitle.tsx@0.1.5 and @0.1.7 (from which the session list has no `current`)
 * - client/ui-conversation/src/client/skeleton/ConversationContent.tsx@2f4de9ac (the composer's seat)
 * - client/connection/src/client/index.ts@eaefd91a (the connection has no `api`)
 * - client/locale/src/client/index.ts@0.1.7 (more languages than two)
 */
import { Context } from '@deepseek-ai/cordis'
import * as React from 'react'
import * as ReactDOM from 'react-dom'
import { createRoot } from 'react-dom/client'
import * as jsxRuntime from 'react/jsx-runtime'

const modules = { react: React, 'react/jsx-runtime': jsxRuntime, 'react-dom': ReactDOM }
const row = (id: string, held?: object) => ({ id, displayTitle: id, cwd: `/projects/${id}`, ...held })
const sessions =
  window.shape.format >= 4
    ? {
        byId: {
          aside: row('aside', { retainedBy: { rightPanel: 1 } }),
          main: row('main', { retainedBy: { mainView: 1 } }),
        },
      }
    : { current: 'main', byId: { aside: row('aside'), main: row('main') } }
const workspaces = { items: [{ workspaceId: 'first', path: '/projects/main', title: 'main' }] }
const rootProps = { useSessions: (select) => select(sessions), useWorkspaces: (select) => select(workspaces) }
const slotProps = {
  'conversation.view': { sessionId: 'main' },
  'shell.overlay': {},
  'settings.section': { close() {} },
}

function register({ name, id, label }, View) {
  if (!(name in slotProps) || !id) throw new Error(`cannot register into ${name}`)
  const section = document.body.appendChild(document.createElement('section'))
  section.style.height = '400px'
  section.ariaLabel = `${name} ${label?.() ?? ''}`
  createRoot(section).render(React.createElement(View, { ...rootProps, ...slotProps[name] }))
  return () => section.remove()
}

const seat = document.body.appendChild(document.createElement('div'))
seat.dataset.composerSeat = ''
seat.style.cssText = 'position: fixed; inset: auto 0 0; height: 120px'

const ctx = new Context()
ctx.provide('slots', { inject: (_slot, callback) => callback(), register })
ctx.provide('locale', { getSnapshot: () => ({ active: document.documentElement.lang }), subscribe: () => () => {} })
ctx.provide('connection', {
  rpc: {
    call: async (channel, method, payload) => ({ ok: true, value: await window.callHost(channel, method, payload) }),
  },
})

function require(name: string) {
  if (!(name in modules)) throw new Error(`unknown module ${name}`)
  return modules[name]
}

window.__ModuleLoader__ = { load: ({ factory }) => ctx.plugin(factory(require)) }
