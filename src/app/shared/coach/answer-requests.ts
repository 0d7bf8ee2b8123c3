import type { RoundView, Spelling } from 'guess-the-word/engine';
import { Coach, type Openings, type Position } from 'guess-the-word/solver';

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

/** Milliseconds. A search ends once it is proven, so only a hard position takes this long. */
const ADVICE_BUDGET = 400;

/** The worker's side of the talk. It keeps the coach, and so its index, until a new list comes. */
export function answerRequests(reply: (reply: CoachReply) => void) {
  let coach: Coach;

  function perform(task: Task) {
    switch (task.kind) {
      case 'suggest':
        return coach.suggest(task.position, { budget: ADVICE_BUDGET });
      case 'guess':
        return coach.guess(task.position);
      case 'review':
        return coach.review(task.round);
      case 'rate':
        return coach.rate({
          lives: task.lives,
          onProgress: (done, total) => reply({ done, total }),
        });
    }
  }

  return ({ list, task }: CoachRequest): void => {
    if (list) coach = new Coach(list.words, list.spelling, { openings: list.openings });
    reply({ result: perform(task) });
  };
}
