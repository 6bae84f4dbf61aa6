/**
 * What happens to an older log when a newer host opens it. Follows:
 * - session/session-format-v0-to-v1/src/{dispositions.ts@5428df15,payload-validation.ts@3cbe0fbe} (exact fields)
 * - session/session-format-v2-to-v3/README.md@f7ef25e8 (known sources, nothing before the first step, new numbers)
 */
import * as z from 'zod'

const name = z.string().min(1)
const seq = z.int().nonnegative()
const content = z.array(z.strictObject({ type: z.literal('text'), text: z.string() }))
const identity = { compactionId: name, sourceCommandId: name.optional() }
const lifecycle = { ...identity, turn: seq.nullable() }
const shadow = {
  shadowedRange: z.strictObject({ start: seq, end: seq }),
  shadowedSeqs: z.array(seq).min(1),
  shadowedTokenCount: seq,
}

const source = z.union([
  z.looseObject({ kind: z.enum(['user', 'agent-instructions', 'skill-catalog']) }),
  z.strictObject({ kind: z.literal('plugin'), plugin: z.literal('compact'), ...identity }),
  z.strictObject({ kind: z.literal('plugin'), plugin: name.refine((plugin) => plugin !== 'compact') }),
  z.strictObject({
    kind: z.literal('plugin'),
    plugin: name,
    form: z.literal('snapshot'),
    sections: z.array(z.unknown()),
  }),
])

/** The events that the kit writes or copies. */
const payloads = {
  'compaction/start': z.strictObject(lifecycle),
  'compaction/summary': z.strictObject({ ...identity, ...shadow, summary: content, provider: name, model: name }),
  'compaction/prune': z.strictObject(shadow),
  'compaction/end': z.strictObject({ ...lifecycle, error: z.string().optional() }),
  'user/message': z.strictObject({ id: name, role: z.literal('user'), content, source }),
  'tool/result': z.strictObject({
    turn: seq,
    step: seq,
    error: z.unknown().optional(),
    meta: z.unknown().optional(),
    message: z.strictObject({
      id: name,
      role: z.literal('user'),
      source: z.strictObject({ kind: z.literal('tool'), callId: name }),
      content: z.tuple([
        z.strictObject({ type: z.literal('tool-result'), toolCallId: name, content, isError: z.boolean().optional() }),
      ]),
    }),
  }),
}

/** Throws where the migrations would refuse a format 0 log, and with it the whole session, over one of those events. */
export function assertMigratable(events): void {
  let stepped = false
  for (const { type, data, surfaceOp } of events) {
    stepped ||= type === 'step/start'
    if (surfaceOp && !stepped) throw new Error(`${type} comes before the first step`)
    payloads[type]?.parse(data)
  }
}

/** Inserts `by` events at the start of a log that has never been cut. Times stay as they were. */
export function renumber(events, by: number) {
  const [{ time }] = events
  const inserted = Array.from({ length: by }, () => ({ type: 'todo/write', time, data: { todos: [] } }))
  return [...inserted, ...events].map((event, index) => ({ ...event, seq: index }))
}
