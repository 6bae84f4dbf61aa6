/**
 * The columns of a 0.2 host's session database that tell its sessions apart. Follows
 * session/session-persistence-sqlite/resources/sql/schema/{v1.sql@6da7ed3f,v2.sql@6da7ed3f,v3.sql@9d2a72ff},
 * of which the last two agree on these.
 */
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'

/** `sessions` are in the order that they were last written. */
export function writeSessionDatabase(folder: string, schema: number, sessions): void {
  using database = new DatabaseSync(join(folder, '.segments/sessions.sqlite'))
  const table = (name: string, rows: object[]) => {
    const columns = Object.keys(rows[0])
    database.exec(`CREATE TABLE ${name} (${columns.join()})`)
    const insert = database.prepare(`INSERT INTO ${name} VALUES (${columns.map((column) => `:${column}`).join()})`)
    for (const row of rows) insert.run(row)
  }
  const shared = ({ header, inherited }) => ({ header, inherited_count: inherited })
  database.exec(`PRAGMA user_version = ${schema}`)
  if (schema === 1) {
    table(
      'traces',
      sessions.map((session, key) => ({ ...shared(session), tail_segment_uuid: key })),
    )
    table(
      'frames',
      sessions.map((_session, key) => ({ segment_uuid: key })),
    )
    return
  }
  const keyed = ({ inherited }, key) => ({ session_id: key, created_at: 1, inherited_count: inherited })
  table(
    'sessions',
    sessions.map((session, key) => ({ ...keyed(session, key), ...shared(session) })),
  )
  table(
    'session_summary',
    sessions.map((session, key) => ({ ...keyed(session, key), last_event_time: session.writtenAt })),
  )
}
