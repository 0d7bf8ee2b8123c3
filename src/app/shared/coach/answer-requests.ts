import { Coach } from 'guess-the-word/solver';
import type { CoachReply, CoachRequest, Task } from './protocol';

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
