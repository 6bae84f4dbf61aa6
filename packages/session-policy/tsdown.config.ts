import { pluginBuild } from '../../scripts/build/plugin.ts'

export default pluginBuild({ server: { index: 'src/index.ts', rewind: 'src/rewind.ts' } })
