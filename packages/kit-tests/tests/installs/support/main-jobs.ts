import { bash, call, pluginNames } from '@dsh-context-kit/testkit'
import type { Testbed, WebSession } from '@dsh-context-kit/testkit'
import { expect } from 'vitest'

const META = 'session-policy'
const FINDING =
  'The quokka importer failed because its batch size of 5000 rows exceeded the statement timeout. ' +
  'I lowered the batch size to 500 in importer.conf, and the nightly import now finishes in four minutes.'

/** Each check starts from a session that has done `work`. */
const MAIN_JOBS: Record<string, (session: WebSession, bed: Testbed) => Promise<void>> = {
  async 'codex-context'(session, bed) {
    for (const turn of [1, 2, 3, 4, 5, 6, 7])
      await session.turn('Read on.', [bash(`seq ${turn}00000 ${turn}04000`), 'Read.'])
    expect(session.requests.at(-1)!.messages.some(({ content }) => content.includes('100500'))).toBe(false)
    expect(bed.model.requests.filter(({ kind }) => kind === 'summary')).toEqual([])
    expect(await session.tool('search_history', { query: '100500' })).toContain('100501')
  },
  async 'context-taxonomy'(session) {
    const digits = async () => (await session.command('/context')).text.replaceAll(',', '')
    await expect.poll(digits).toContain(String(session.requests.at(-1)!.promptTokens))
  },
  async 'call-trace'(session) {
    expect(await session.tool('call_trace', { name: 'bash' })).toContain('statement timeout')
  },
  async 'knowledge-sync'(_session, bed) {
    const later = await bed.newSession()
    await expect.poll(() => later.tool('knowledge_search', { query: 'quokka importer' })).toContain('batch size')
  },
  async [META](session) {
    await session.command('/rule Answer in Latin.')
    expect((await session.turn('Go on.')).messages[0]!.content).toContain('Answer in Latin.')
    expect(await session.tool('agent_rewind', { label: 'auto-turn:1' })).toContain('in a new session')
    expect(await session.tool('session_doctor', { mode: 'seams' })).toMatch(/^No faults/)
  },
}

export function scoped(name: string): string {
  return `@dsh-context-kit/${name}`
}

async function work(bed: Testbed): Promise<WebSession> {
  const session = await bed.newSession()
  const fix = call('write', { file_path: 'importer.conf', content: 'batch=500' })
  await session.turn('Find out why the quokka importer fails, and mend it.', [
    bash('echo statement timeout'),
    fix,
    FINDING,
  ])
  return session
}

/** Uses the installed package for what it is for, removes it, and goes on with every session that was made. */
export async function proveInstall(bed: Testbed, name: string): Promise<void> {
  const session = await work(bed)
  for (const job of name === META ? pluginNames() : [name]) await MAIN_JOBS[job]!(session, bed)
  const bundle = await fetch(`${bed.web.url}/plugins/${scoped(name)}/client.js`)
  expect(await bundle.text()).toContain(JSON.stringify(scoped(name)))
  expect(bed.web.process.stderr).toBe('')

  const { items } = await bed.web.rpc<{ items: { sessionId: string }[] }>('session.list', {})
  await bed.web.stop()
  await bed.home.uninstall('web', name)
  await bed.startWeb()
  expect(items.map(({ sessionId }) => sessionId)).toContain(session.id)
  for (const { sessionId } of items) {
    const { tools, messages } = await bed.session(sessionId).turn('Still there?', [bash('echo yes'), 'Yes.'])
    expect(messages.filter(({ role }) => role === 'assistant').length).toBeGreaterThan(1)
    expect(tools.map((tool) => tool.function.name).join(' ')).not.toMatch(
      /search_history|call_trace|knowledge_|session_rule/,
    )
  }
  expect(bed.model.refusals).toEqual([])
}
