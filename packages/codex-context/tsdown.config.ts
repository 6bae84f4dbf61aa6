import { pluginBuild } from '../../scripts/build/plugin.ts'

export default pluginBuild({ server: { index: 'src/index.ts', tools: 'src/tools.ts' }, client: 'src/client/index.ts' })
