import type { RoundView, Spelling } from 'guess-the-word/engine';
import type { Openings, Position } from 'guess-the-word/solver';

/** The words that the coach plays from. */
export interface CoachList {
  words: readonly string[];
  spelling: Spelling;
}

export type Task =
  | { kind: 'suggest' | 'guess'; position: Position }
  | { kind: 'review'; round: RoundView }
  | { kind: 'rate'; lives: number };

/** To the worker. The list comes only when it differs from the last one. */
export interface CoachRequest {
  list?: CoachList & { openings: Openings };
  task: Task;
}

/** From the worker: progress any number of times, then the result. */
export type CoachReply = { done: number; total: number } | { result: unknown };
