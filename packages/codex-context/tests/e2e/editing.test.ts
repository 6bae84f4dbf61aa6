import { Testbed } from '@dsh-context-kit/testkit'
import { Player } from '@dsh-context-kit/testkit/recording'
import { expect, test } from 'vitest'
import { sourceLines } from '../support/checkpoint.ts'
import { configured, cutAuthors } from '../support/session.ts'

const NAMES = ['cart', 'tax', 'mail']
const files = Object.fromEntries(NAMES.map((name) => [`${name}.ts`, sourceLines(name, 80).join('\n')]))
const step = (...calls) => ({ text: calls.length > 0 ? '' : 'Done.', reasoning: '', calls })

/** Three files are read once, then edited in turn between noisy builds. */
const turns = Array.from({ length: 15 }, (_, turn) => {
  const name = NAMES[turn % 3]
  const file_path = `${name}.ts`
  const old_string = sourceLines(name, 80)[turn * 5]
  return {
    prompt: `Now simplify value ${turn * 5} of ${name}.`,
    steps: [
      ...(turn < 3 ? [step({ name: 'read', args: { file_path } })] : []),
      step({ name: 'edit', args: { file_path, old_string, new_string: `export const simple${turn} = ${turn};` } }),
      step({
        name: 'bash',
        args: { command: 'make', description: 'Build' },
        output: `compiled part ${turn}\n`.repeat(900),
      }),
      step(),
    ],
  }
})

async function replay(config) {
  await using bed = await Testbed.create({ plugins: ['codex-context'], files })
  const player = await Player.start(bed, configured({ targetActiveTokens: 12_000, minRetainedNodes: 2, ...config }))
  for (const turn of turns) await player.play(turn)
  expect((await cutAuthors(player.session)).length).toBeGreaterThanOrEqual(3)
  return player.score()
}

test('across cuts no edit is blind and no user message is lost, and it is the working set that does it', async () => {
  expect(await replay({})).toMatchObject({ edits: 15, blindEdits: 0, lostMessages: 0, summaryCalls: 0, refusals: 0 })
  expect((await replay({ workingSetRatio: 0 })).blindEdits).toBeGreaterThan(3)
})
