import { pluginBuild } from '../../scripts/build/plugin.ts'

export default pluginBuild({ client: 'src/client/index.tsx' })
