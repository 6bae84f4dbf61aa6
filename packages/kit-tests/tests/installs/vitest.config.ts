import { defineConfig } from 'vitest/config'

/** The install paths that build from source and publish. They take minutes, so `pnpm test:installs` runs them. */
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.slow.ts'],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 30_000 } },
  },
})
