import { pluginBuild } from '../../scripts/build/plugin.ts'

const CARRIED = ['codex-context', 'codex-context-tools', 'context-taxonomy', 'call-trace', 'knowledge-sync']

export default pluginBuild({
  server: {
    index: 'src/index.ts',
    rewind: 'src/rewind.ts',
    ...Object.fromEntries(CARRIED.map((name) => [name, `src/kit/${name}.ts`])),
  },
  client: 'src/kit/client.ts',
})
