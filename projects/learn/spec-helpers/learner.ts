import { mergeLearnLogs } from 'guess-the-word/records';
import { agendaOf, learnWordsOf, nextTaskOf, scheduleOf, stepAfter } from '../index';

export const FIRST_DAY = 20_849;

export const wordsCalled = (names, hint = 'A clue') =>
  learnWordsOf([{ entries: names.map((word) => ({ word, hint })), language: 'en' }], {})[0];
export const manyWords = (length) => wordsCalled(Array.from({ length }, (_, at) => `word ${at}`));

export const withReview = (log, key, review) =>
  scheduleOf(mergeLearnLogs(log, stepAfter(log, key, review)));

/** Someone who learns on a set clock. */
export class Learner {
  log = {};
  newPerDay = 5;
  private seconds = 0;

  constructor(public words) {}

  agenda(day) {
    return agendaOf(this.words, this.log, FIRST_DAY + day, this.newPerDay);
  }

  /** Works to the day's end, or for so many steps, and returns them as `spell cat`. */
  sit(day, gradeOf = (task) => task && 'good', steps = 1000) {
    const taken = [];
    while (taken.length < steps) {
      const task = nextTaskOf(this.agenda(day), this.log, ({ entry }) => entry.hint !== null);
      if (!task) break;
      const { key, step, entry } = task;
      const at = (FIRST_DAY + day) * 86_400_000 + ++this.seconds * 1000;
      const grade = step === 'meet' ? 'good' : gradeOf(task);
      this.log = withReview(this.log, key, { at, day: FIRST_DAY + day, step, grade });
      taken.push(`${step} ${entry.word}`);
    }
    return taken;
  }
}
