import { problem, type Problem } from 'guess-the-word/classroom';

/** The database did not do what was asked, or did not say that it had. */
export class StoreError extends Error {
  constructor(
    readonly problem: Problem,
    cause?: unknown,
  ) {
    super(cause instanceof Error ? cause.message || String(codeOf(cause)) : problem.code, {
      cause,
    });
  }
}

const codeOf = (error: unknown) => (error as { code?: unknown } | null)?.code;
const POSTGRES_DISK_FULL = '53100';

export function failed(error: unknown): never {
  const code = codeOf(error);
  const isFull = code === 'SQLITE_FULL' || code === POSTGRES_DISK_FULL;
  throw new StoreError(problem(isFull ? 'disk-full' : 'no-database'), error);
}
