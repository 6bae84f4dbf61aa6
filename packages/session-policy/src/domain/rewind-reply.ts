import { clip } from '@dsh-context-kit/core/text'

const MAX_FILES = 50

export interface Rewound {
  /** The new session. */
  sessionId: string
  parentSessionId: string
  label: string
  turn: number
  /** The first files that file tools changed after the checkpoint. They are still changed. */
  changedFiles: string[]
  changedFileCount: number
  /** What could not be checked for changes. */
  unchecked?: string
}

export function summariseFiles(files: readonly string[]): Pick<Rewound, 'changedFiles' | 'changedFileCount'> {
  return { changedFiles: files.slice(0, MAX_FILES).map((file) => clip(file, 300)), changedFileCount: files.length }
}

export function renderRewound({
  sessionId,
  parentSessionId,
  label,
  turn,
  changedFiles,
  changedFileCount,
  unchecked,
}: Rewound): string {
  const more = changedFileCount - changedFiles.length
  return [
    `Rewound to "${label}" in a new session: ${sessionId}`,
    `It holds the conversation up to the end of turn ${turn}. Open it from the session list to go on from there.`,
    `${parentSessionId} is untouched, and any session rule stays with it.`,
    '',
    'Only the conversation was restored. Files were left as they are.',
    changedFileCount === 0
      ? 'No file tool changed a file after the checkpoint.'
      : 'File tools changed these after the checkpoint:',
    ...changedFiles.map((file) => `- ${/\p{Cc}/u.test(file) ? JSON.stringify(file) : file}`),
    ...(more > 0 ? [`…and ${more} more.`] : []),
    ...(unchecked === undefined ? [] : [`The work of subagents could not all be checked: ${unchecked}`]),
    'Changes made through the shell or by hand are not tracked. In a repository, `git status` shows them all.',
  ].join('\n')
}
