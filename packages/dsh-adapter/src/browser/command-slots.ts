/** The places where a command's answer can be shown. */
import { createElement } from 'react'
import type { ComponentType } from 'react'
import { typedCommand } from './commands.ts'
import type { TypedCommand } from './commands.ts'
import type { View } from './slots.ts'

export interface CommandRowProps {
  sessionId: string
  command: TypedCommand
}

export interface CommandDockProps {
  sessionId: string
  /** The session's last command, if it is one of those named and no message has followed it. */
  command: TypedCommand | undefined
  /** The host shows no conversation, and so no command's row, while a session is `blank`. */
  phase: 'loading' | 'blank' | 'open'
}

/** A command's row in Chat. The host draws that of `/compact` itself. */
export function commandRow(name: string, Row: ComponentType<CommandRowProps>): View {
  return {
    slot: 'conversation.chat.commandview',
    key: name,
    frame: { style: { minWidth: 0 }, 'data-kit-view': 'answer' },
    render: ({ sessionId, node }) => createElement(Row, { sessionId, command: typedCommand(node) }),
  }
}

/** A row above the composer, in every tab. */
export function commandDock(names: readonly string[], Dock: ComponentType<CommandDockProps>): View {
  return {
    slot: 'conversation.input.dock',
    frame: { style: { display: 'contents' }, 'data-kit-view': 'answer' },
    render({ sessionId, session: { nodes = [], openState = 'open', composerPhase } = {} }) {
      const last = nodes.findLast(({ kind }) => kind === 'command' || kind === 'user')
      const command = last?.kind === 'command' && names.includes(last.name ?? '') ? typedCommand(last) : undefined
      const phase = openState !== 'open' ? 'loading' : composerPhase === 'blank' ? 'blank' : 'open'
      return createElement(Dock, { key: sessionId, sessionId, command, phase })
    },
  }
}
