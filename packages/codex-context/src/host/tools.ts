import { mountOnce } from '@dsh-context-kit/dsh-adapter/server/mount-once'
import { mountHistory } from './history.ts'
import { mountNotes } from './notes.ts'
import { mountPins } from './pins.ts'
import type { Services } from './services.ts'

/** Where both rows are mounted, the one with the window provides the tools. */
export function mountTools(services: Services, row: 'with-window' | 'alone'): void {
  services.health.check((session) => services.histories.of(session))
  mountOnce(services.ctx, 'codex-context-tools', row === 'with-window' ? 1 : 0, () => [
    ...mountNotes(services),
    ...mountPins(services),
    ...mountHistory(services),
  ])
}
