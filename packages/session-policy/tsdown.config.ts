import { pluginBuild } from '../../scripts/build/plugin.ts'

const CARRIED = ['codex-context', 'context-taxonomy', 'call-trace', 'knowledge-sync']

export default pluginBuild({
  server: {
    index: 'src/index.ts',
    rewind: 'src/rewind.ts',
    ...Object.fromEntries([...CARRIED, 'codex-context-tools'].map((name) => [name, `src/kit/${name}.ts`])),
  },
  client: 'src/kit/client.ts',
  bin: { name: 'dsh-kit', entry: 'src/kit/dsh-kit.ts' },
  copy: CARRIED.map((name) => ({ from: [`../${name}/icon.svg`, `../${name}/locale`], to: `lib/${name}` })),
})
