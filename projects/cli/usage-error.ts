import type { Text } from 'guess-the-word/engine';

/** A fault that the user can mend. It ends the command with its sentences and status 2. */
export class UsageError extends Error {
  readonly sentences: readonly Text[];

  constructor(...sentences: Text[]) {
    super();
    this.sentences = sentences;
  }
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

/** Ends the command with status 1. What failed has been printed. */
export class CheckFailed extends Error {}
