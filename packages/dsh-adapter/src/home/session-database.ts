/** The sessions that a 0.2 host keeps in SQLite. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { errorMessage } from '@dsh-context-kit/core/errors'

export interface DatabaseSession {
  name: string
  path: string
  writtenAt: number
  row: { header: string; inheritedEventCount: number }
}

interface Row {
  header: string
  inherited: number
  /** Larger for a session that was written later. */
  recency: number | null
}

/** The first schema keeps no times, but only ever appends to `frames`. */
const FIRST_SCHEMA = `
  SELECT header, inherited_count AS inherited,
    (SELECT max(rowid) FROM frames WHERE segment_uuid = tail_segment_uuid) AS recency
  FROM traces`

const LATER_SCHEMAS = `
  SELECT header, sessions.inherited_count AS inherited, coalesce(last_event_time, sessions.created_at) AS recency
  FROM sessions JOIN session_summary USING (session_id)`

function readRows(path: string): DatabaseSession[] {
  // Loaded only here, as some Node releases warn of it.
  const { DatabaseSync } = process.getBuiltinModule('node:sqlite')
  const database = new DatabaseSync(path, { readOnly: true, timeout: 2000 })
  try {
    const version = database.prepare('PRAGMA user_version').get()!.user_version
    if (version === 0) return []
    const query = `SELECT *, header ->> '$.id' AS name FROM (${version === 1 ? FIRST_SCHEMA : LATER_SCHEMAS})
      WHERE json_valid(header) ORDER BY recency DESC`
    const rows = database.prepare(query).all() as unknown as (Row & { name: string })[]
    const now = Date.now()
    return rows.map(({ name, header, inherited, recency }, index) => ({
      name,
      path,
      writtenAt: version === 1 ? now - index : (recency ?? 0),
      row: { header, inheritedEventCount: inherited },
    }))
  } finally {
    database.close()
  }
}

/** Reads only their headers. `folder` is the root of the host's session store. */
export function databaseSessions(folder: string): DatabaseSession[] {
  const path = join(folder, '.segments', 'sessions.sqlite')
  try {
    return existsSync(path) ? readRows(path) : []
  } catch (error) {
    throw new Error(`${path}: ${errorMessage(error)}`, { cause: error })
  }
}
