import { once } from 'node:events'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runServer } from 'verdaccio'

export interface Registry {
  url: string
  /** Points npm and pnpm at this registry alone, and keeps the developer's own settings and tokens from them. */
  env: NodeJS.ProcessEnv
  stop(): Promise<void>
}

/** An empty verdaccio on loopback. It has no uplink, so an install that needs any other package fails. */
export async function startRegistry(): Promise<Registry> {
  const folder = await mkdtemp(join(tmpdir(), 'dsh-kit-registry-'))
  const config = {
    storage: join(folder, 'storage'),
    uplinks: {},
    packages: { '@dsh-context-kit/*': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  }
  await writeFile(join(folder, 'config.yaml'), JSON.stringify(config))
  const server: Server = await runServer(join(folder, 'config.yaml'))
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const address = `//127.0.0.1:${(server.address() as AddressInfo).port}/`
  const url = `http:${address}`
  const userconfig = join(folder, 'npmrc')
  await writeFile(userconfig, `registry=${url}\n@dsh-context-kit:registry=${url}\n${address}:_authToken=anonymous\n`)
  const settings = Object.entries({ registry: url, userconfig, cache_dir: join(folder, 'cache') })
  const names = (key: string) =>
    [`npm_config_${key}`, `pnpm_config_${key}`].flatMap((name) => [name, name.toUpperCase()])
  return {
    url,
    env: Object.fromEntries(settings.flatMap(([key, value]) => names(key).map((name) => [name, value]))),
    async stop() {
      server.closeAllConnections()
      await once(server.close(), 'close')
      await rm(folder, { recursive: true, force: true })
    },
  }
}
