/** What `/knowledge` does besides searching. With anything but an id or a path after them, these words begin a query. */
export const SUBCOMMAND: RegExp = /^(share|confirm)(?:\s+(\d{8}-[\da-f]{8}|\S+\.md)(?:\s+([^]*))?)?$/i
