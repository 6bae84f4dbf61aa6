import type { Checkup } from '@dsh-context-kit/core/checkup'
import { paced } from '@dsh-context-kit/core/pacer'
import { configSchema } from '../config.ts'
import type { TraceReader } from '../store/reader.ts'
import { FORMAT_VERSION } from '../store/segments.ts'
import { ROW, storedTrace } from './stored-trace.ts'

async function readAll(reader: TraceReader): Promise<object> {
  await paced(reader.calls({}), () => true)
  return {}
}

export const checkup: Checkup = {
  plugin: 'call-trace',
  rows: { [ROW]: configSchema },
  async stores(surroundings) {
    const trace = storedTrace(surroundings)
    return [
      {
        name: { en: 'Tool calls', zh: '工具调用' },
        path: trace.folder,
        format: FORMAT_VERSION,
        holds: (name) => name.endsWith('.jsonl'),
        faults: async () => (await trace.ask(readAll)).faults,
      },
    ]
  },
}
