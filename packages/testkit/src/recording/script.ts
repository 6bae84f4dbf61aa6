/** A coding session as plain data, in DSH's tools. */

export interface ScriptCall {
  name: 'read' | 'edit' | 'write' | 'bash'
  args: Record<string, string | number>
  /** What a read or a command returned. A read without it is answered from the workspace. */
  output?: string
  exitCode?: number
}

export interface ScriptStep {
  text: string
  reasoning: string
  calls: ScriptCall[]
}

/** Every step but the last makes a call, and the last makes none. */
export interface ScriptTurn {
  prompt: string
  steps: ScriptStep[]
}
