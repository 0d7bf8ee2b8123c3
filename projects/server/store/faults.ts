import { problem, type Problem } from 'guess-the-word/classroom';

const DISK_FULL = ['SQLITE_FULL', '53100'];
/** SQLite's and PostgreSQL's codes for a wrong statement or value, which no retry would mend. */
const OUR_FAULT = /^(SQLITE_(ERROR|CONSTRAINT|MISMATCH|RANGE)|22|23|42)/;

/** What a client is told of an error. `pg` reports a lost connection as a plain `Error`. */
export function problemOfFault(error: unknown): Problem {
  const code = (error as { code?: unknown } | null)?.code;
  if (DISK_FULL.includes(String(code))) return problem('disk-full');
  const isOfDatabase = code
    ? !OUR_FAULT.test(String(code))
    : (error as Error | null)?.name === 'Error';
  return problem(isOfDatabase ? 'no-database' : 'failed');
}
