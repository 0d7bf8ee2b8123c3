/** Names one state of a record. Null stands for no record. */
export type Revision = string | null;

/** A record that was written without a revision has the empty one. */
export function revisionOf(stored: unknown): Revision {
  return stored === undefined ? null : ((stored as { revision?: string } | null)?.revision ?? '');
}
