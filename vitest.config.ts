import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { projects } from './vitest.workspace.ts'

// Most tests wait for a host, so two cores have room for two, where vitest would run one.
const maxWorkers = Math.max(2, Math.floor(availableParallelism() / 2))

export default defineConfig({ test: { projects, maxWorkers } })
