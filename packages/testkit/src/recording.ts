export { checkOutRecorded, recordedTurns } from './recording/pi-mono.ts'
export { Player } from './recording/player.ts'
export type { Score } from './recording/player.ts'
export type { ScriptCall, ScriptStep, ScriptTurn } from './recording/script.ts'
