export * from '../../../codex-context/src/index.ts'
