/** The gallery, and a half with the seams that show a command and lead from it. */
import { createElement } from 'react'
import { commandDock, commandRow } from '../../src/browser/command-slots.ts'
import { useCommands } from '../../src/browser/commands.ts'
import { clientEntry } from '../../src/browser/entry.ts'
import { focusComposer, showView } from '../../src/browser/navigation.ts'
import { useOpenSession } from '../../src/browser/sessions.ts'
import { conversationTab, turnFooter } from '../../src/browser/slots.ts'
import { half } from './half.tsx'

function Row({ sessionId, command }) {
  const commands = useCommands()
  const openSession = useOpenSession()
  const actions = {
    Run: () => commands.run(sessionId, command.line),
    Session: () => openSession('aside'),
    Composer: focusComposer,
    Tab: () => showView('links/tab', {}),
    Section: () => showView('gallery/settings', {}),
  }
  return Object.entries(actions).map(([key, onClick]) => createElement('button', { key, onClick }, key))
}

const views = [
  commandRow('show', Row),
  commandDock(['show'], ({ command, phase }) => `${command?.line}: ${command?.outcome.text} (${phase})`),
  turnFooter({ has: (turn) => turn === 2, subscribe: () => () => {} }, ({ turn }) => `Turn ${turn}`),
  conversationTab({ en: 'Links to Everything', zh: '链接' }, () => null, { en: 'Links' }),
]

export const apply = clientEntry([half, { plugin: 'links', styles: [], views }])
