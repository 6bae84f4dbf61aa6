/**
 * The page of a newer host, bundled for a browser. It shows every slot at once. Follows:
 * - client/web/src/platform.ts@b25f3de0 (what a bundle may require)
 * - docs/subsystems/slots.md@0.2.3 (registration, and the props of each slot)
 * - client/ui-layout/src/client/DocumentTitle.tsx@da0bb41b (the session list has no `current`)
 * - client/connection/src/client/index.ts@eaefd91a (the connection has no `api`)
 * - client/locale/src/client/index.ts@0.1.7 (more languages than two)
 */
import { Context } from '@deepseek-ai/cordis'
import * as React from 'react'
import * as ReactDOM from 'react-dom'
import { createRoot } from 'react-dom/client'
import * as jsxRuntime from 'react/jsx-runtime'

const modules = { react: React, 'react/jsx-runtime': jsxRuntime, 'react-dom': ReactDOM }
const row = (id: string, retainedBy: object) => ({ id, displayTitle: id, cwd: `/projects/${id}`, retainedBy })
const sessions = { byId: { aside: row('aside', { rightPanel: 1 }), main: row('main', { mainView: 1 }) } }
const workspaces = { items: [{ workspaceId: 'first', path: '/projects/main', title: 'main' }] }
const rootProps = { useSessions: (select) => select(sessions), useWorkspaces: (select) => select(workspaces) }
const slotProps = { 'conversation.view': { sessionId: 'main' }, 'shell.overlay': {}, 'settings.section': { close() {} } }

function register({ name, id, label }, View) {
  if (!(name in slotProps) || !id) throw new Error(`cannot register into ${name}`)
  const section = document.body.appendChild(document.createElement('section'))
  section.style.height = '400px'
  section.ariaLabel = `${name} ${label?.() ?? ''}`
  createRoot(section).render(React.createElement(View, { ...rootProps, ...slotProps[name] }))
  return () => section.remove()
}

const ctx = new Context()
ctx.provide('slots', { inject: (_slot, callback) => callback(), register })
ctx.provide('locale', { getSnapshot: () => ({ active: document.documentElement.lang }), subscribe: () => () => {} })
ctx.provide('connection', {
  rpc: { call: async (channel, method, payload) => ({ ok: true, value: await window.callHost(channel, method, payload) }) },
})

function require(name: string) {
  if (!(name in modules)) throw new Error(`unknown module ${name}`)
  return modules[name]
}

window.__ModuleLoader__ = { load: ({ factory }) => ctx.plugin(factory(require)) }
