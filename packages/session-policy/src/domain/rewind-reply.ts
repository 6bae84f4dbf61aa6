import { describePoint } from './turns.ts'
import { countFiles, listFiles, listPaths } from './undo/report.ts'
import type { FilesReport } from './undo/report.ts'

export interface Rewound {
  /** The new session. */
  sessionId: string
  parentSessionId: string
  label: string
  turn: number
  /** The first files that were changed after the checkpoint. Without `files`, they still are. */
  changedFiles: string[]
  changedFileCount: number
  /** What could not be checked for changes. */
  unchecked?: string
  /** Whether snapshots show what the shell did in all of the turns since. */
  coversShell: boolean
  /** Set if files were restored. */
  files?: FilesReport
}

export function renderRewound(rewound: Rewound): string {
  const { sessionId, parentSessionId, label, turn, changedFiles, changedFileCount, unchecked, files } = rewound
  const changed = listPaths('These were changed after the checkpoint:', {
    paths: changedFiles,
    count: changedFileCount,
  })
  return [
    `Rewound to "${label}" in a new session: ${sessionId}`,
    `It holds the conversation up to ${describePoint(turn)}, with the present settings and the user's rules.`,
    `The conversation in ${parentSessionId} is untouched.`,
    '',
    ...(files
      ? [`Reverted ${countFiles(files)}. /redo puts them back.`, ...listFiles(files, '/undo')]
      : [
          'Only the conversation was restored. Files were left as they are; /rewind --files restores them too.',
          ...(changed.length > 0 ? changed : ['No file is known to have changed after the checkpoint.']),
          ...(rewound.coversShell
            ? []
            : ['Some turns have no snapshot, so changes made through the shell may be missing.']),
        ]),
    ...(unchecked === undefined ? [] : [`The work of subagents could not all be checked: ${unchecked}`]),
  ].join('\n')
}
