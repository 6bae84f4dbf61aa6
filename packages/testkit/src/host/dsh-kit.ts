import { mkdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { packPlugin } from './pack.ts'
import { Process } from './process.ts'

/** Unpacks session-policy's tarball into `folder`, and returns the command that starts its `dsh-kit`. */
export async function unpackDshKit(folder: string): Promise<[string, string]> {
  await mkdir(folder, { recursive: true })
  await new Process(['tar', '-xzf', await packPlugin('session-policy'), '--strip-components=1'], {
    cwd: folder,
  }).succeeded()
  const { bin } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8')) as { bin: { 'dsh-kit': string } }
  return [process.execPath, join(folder, bin['dsh-kit'])]
}
