import * as z from 'zod'

/** Missing or empty means the calling session. */
export const sessionIdSchema = z
  .string()
  .trim()
  .max(200)
  .regex(/^[^\s|]*$/, 'Expected a session id, which has no spaces')
  .optional()
