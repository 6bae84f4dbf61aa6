// Writes one tarball per plugin into dist/.
import { copyFile, mkdir, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { packPlugin, pluginNames, repositoryRoot } from '@dsh-context-kit/testkit'

const dist = join(repositoryRoot, 'dist')
await rm(dist, { recursive: true, force: true })
await mkdir(dist)
for (const name of pluginNames()) {
  const tarball = await packPlugin(name)
  await copyFile(tarball, join(dist, basename(tarball)))
  console.log(join('dist', basename(tarball)))
}
