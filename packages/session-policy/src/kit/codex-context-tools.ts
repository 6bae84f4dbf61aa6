export * from '../../../codex-context/src/tools.ts'
