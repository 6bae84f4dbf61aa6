/**
 * The hosts that the stand-in plays. Every file of this folder names the files of deepseek-ai/deepseek-harness,
 * under `packages/` unless they start with `/`, that it follows. `@0.1.5`, `@0.1.7` and `@0.2.3` are the
 * commits below; any other is a nearby commit, read where a file could not be had at those.
 */
export interface Shape {
  release: string
  commit: string
  format: number
  /** Prompt changes are logged by section, the loop owns the runtime context, and a session can change directory. */
  isSecondSeries: boolean
}

export const shapes: Shape[] = [
  { release: '0.1.5', commit: 'fac0bd08e8ebfe01c00a03b7ca9069d813cc6ff8', format: 3, isSecondSeries: false },
  { release: '0.1.7', commit: 'eb0a43c796e09f6c03d2d16838e33dd27ebad9b1', format: 4, isSecondSeries: false },
  { release: '0.2.3', commit: '00deef787372579162ae53fb9d47671d94c70e7a', format: 4, isSecondSeries: true },
]
