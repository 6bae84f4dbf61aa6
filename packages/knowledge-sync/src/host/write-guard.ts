import { assertWritable } from '@dsh-context-kit/dsh-adapter/server/sandbox'
import type { SandboxPolicy } from '@dsh-context-kit/dsh-adapter/server/sandbox'
import type { WriteGuard } from '../store/document-writer.ts'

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
