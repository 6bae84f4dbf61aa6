/** Finding out whether a folder can be written to, and what to do if it cannot. */
import { access, constants, rm, stat, statfs, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { draftBeside } from './drafts.ts'
import { errorCode, errorMessage, refusals } from './errors.ts'
import { defineMessages } from './language.ts'
import { ensurePrivateDirectory, PRIVATE_FILE_MODE } from './private.ts'

const refuse = refusals(
  defineMessages({
    en: {
      notFolder: '{path} is not a folder. Move it away.',
      forbidden: '{path} cannot be written to. Give your user permission, or choose another folder in the config.',
      full: 'The disk that holds {path} is full. Free some space.',
      other: '{path} cannot be written to ({reason}). Check the folder and its disk.',
    },
    zh: {
      notFolder: '{path} 不是文件夹。请把它移走。',
      forbidden: '无法写入 {path}。请给当前用户写入权限，或在配置中换一个文件夹。',
      full: '{path} 所在的磁盘已满。请腾出一些空间。',
      other: '无法写入 {path}（{reason}）。请检查该文件夹及其所在的磁盘。',
    },
  }),
)

/** Less than a small file and its draft need. */
const MIN_FREE_BYTES = 16_384

function explain(path: string, error: unknown): never {
  const code = errorCode(error) ?? ''
  if (['EACCES', 'EPERM', 'EROFS'].includes(code)) throw refuse('forbidden', { path })
  throw refuse(['ENOSPC', 'EDQUOT'].includes(code) ? 'full' : 'other', { path, reason: errorMessage(error) })
}

/** For a folder of the person's, where nothing may be written on trial: it is, or can become, a writable folder. */
export async function checkFolder(path: string): Promise<void> {
  const stats = await stat(path).catch(() => undefined)
  if (!stats && path !== dirname(path)) return checkFolder(dirname(path))
  if (!stats?.isDirectory()) throw refuse('notFolder', { path })
  await access(path, constants.W_OK).catch((error: unknown) => explain(path, error))
  const { blocks, bavail, bsize } = await statfs(path)
  // Some network mounts report no sizes at all.
  if (blocks > 0 && bavail * bsize < MIN_FREE_BYTES) throw refuse('full', { path })
}

/** Writes a file in a private store and removes it again. */
export async function checkStore(folder: string): Promise<void> {
  await checkFolder(folder)
  const trial = draftBeside(join(folder, 'trial'))
  try {
    await ensurePrivateDirectory(folder)
    await writeFile(trial, 'trial', { mode: PRIVATE_FILE_MODE, flush: true })
  } catch (error) {
    explain(folder, error)
  } finally {
    await rm(trial, { force: true }).catch(() => undefined)
  }
}
