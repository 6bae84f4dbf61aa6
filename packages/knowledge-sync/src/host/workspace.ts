import type { HostContext } from '@dsh-context-kit/dsh-adapter/server/context'
import { assertWritable, sandboxPolicy } from '@dsh-context-kit/dsh-adapter/server/sandbox'
import type { SandboxPolicy } from '@dsh-context-kit/dsh-adapter/server/sandbox'
import { sessionInfo } from '@dsh-context-kit/dsh-adapter/server/session'
import type { HostSession } from '@dsh-context-kit/dsh-adapter/server/session'
import type { WriteGuard } from '../store/author.ts'

/** On 0.2 hosts a session can move to a worktree. Its file policy follows it there, while its header does not. */
export function workspaceOf(ctx: HostContext, session: HostSession): string {
  return sandboxPolicy(ctx, session)?.workspaceRoot ?? sessionInfo(session).cwd ?? process.cwd()
}

/**
 * A project's own root is subject to the file policy, and may not lead out of the project. A shared root is one that
 * the user chose outside it, so only a read-only policy closes it.
 */
export function writeGuard(policy: SandboxPolicy | undefined, project: string): WriteGuard {
  return async (root, path) => {
    await assertWritable(
      policy && root.owner === undefined ? { ...policy, workspaceRoot: root.path } : policy,
      root.path,
      path,
    )
    if (root.owner !== undefined) await assertWritable(policy, project, path)
  }
}
