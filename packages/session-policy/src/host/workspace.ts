import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { assertWritable, sandboxPolicy } from '@dsh-context-kit/dsh-adapter/server/sandbox'
import { sessionInfo } from '@dsh-context-kit/dsh-adapter/server/session'
import type { HostSession } from '@dsh-context-kit/dsh-adapter/server/session'
import { MemoryFile } from '../store/memory-file.ts'

type Name = ConstructorParameters<typeof MemoryFile>[1]

export function memoryFileOf(session: HostSession, name: Name): MemoryFile {
  const { cwd } = sessionInfo(session)
  if (cwd === undefined) throw new Error(`This session has no workspace in which to keep ${name}.md.`)
  return new MemoryFile(cwd, name)
}

/** Throws unless the session's file policy, as it is at this call, lets it write the file. */
export async function writableMemoryFile(ctx: HostContext, session: HostSession, name: Name): Promise<MemoryFile> {
  const file = memoryFileOf(session, name)
  await assertWritable(sandboxPolicy(ctx, session), file.workspace, file.path)
  return file
}
