import { fence } from '@dsh-context-kit/core/text'
import { parseOrExplain } from '@dsh-context-kit/core/validation'
import { registerCommand } from '@dsh-context-kit/dsh-adapter/server/commands'
import { workspaceOf } from '@dsh-context-kit/dsh-adapter/server/workspaces'
import { SUBCOMMAND } from '../domain/command-line.ts'
import { renderSearch } from '../domain/replies.ts'
import { querySchema, titleSchema } from '../protocol.ts'
import type { Services } from './services.ts'

const LIMIT = 5
const USAGE = [
  '/knowledge <query> searches, and /knowledge lists the newest documents.',
  "/knowledge share [id] shows a turn, by default this session's last, as a note for your team.",
  '/knowledge confirm <id> says that a document which may be out of date is still true.',
].join('\n')

export function mountCommand({ ctx, engine }: Services): void {
  registerCommand(ctx, {
    name: 'knowledge',
    description: 'Search what earlier sessions in this project learned, or share a turn as a note',
    hint: '[query] | share [id] | confirm <id>',
    async run({ agent, input }) {
      const { finder, curator } = await engine()
      const cwd = workspaceOf(ctx, agent.session)
      const [, verb, id, rest] = SUBCOMMAND.exec(input) ?? []
      if (/^(?:--)?help$|^confirm$/i.test(input)) return USAGE
      if (verb === undefined)
        return renderSearch(
          await finder.search(cwd, { query: parseOrExplain(querySchema, input, 'query'), limit: LIMIT }),
          'person',
        )
      if (verb.toLowerCase() === 'confirm') {
        await curator.confirm(cwd, id!)
        return `${id} is marked as still true.`
      }
      const draft = await curator.draft(cwd, id ?? { lastOf: agent.id })
      if (rest === undefined) {
        return [
          'Nothing has been shared yet. The note would read:',
          fence(`# ${draft.title}\n\n${draft.body}`, 'markdown'),
          `To save it so: /knowledge share ${draft.id} ok`,
          `To change it first: /knowledge share ${draft.id} <title> | <text>, or use Settings → Knowledge.`,
        ].join('\n')
      }
      const [title = '', ...text] = /^(?:ok|yes)$/i.test(rest) ? [] : rest.split('|')
      const edit = {
        title: parseOrExplain(titleSchema, title.trim() || draft.title, 'title'),
        tags: draft.tags,
        body: text.join('|').trim() || draft.body,
      }
      return `Shared as ${(await curator.share(cwd, draft.id, edit, 'ask')).path}. Commit it for your team.`
    },
  })
}
