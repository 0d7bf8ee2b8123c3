// What a pupil practises: the words that were set for it, and those that they missed in tests.
import { dayNumber } from 'guess-the-word/engine';
import { isKnown, learnWordsOf, daysPractised, scheduleOf } from 'guess-the-word/learn';
import type { Assignment, Go, LearnDeck, LearnLog } from 'guess-the-word/records';
import { DAY, isPresent, statusOf } from './schedule';

export function deckOf({ id, name, settings, entries }: Assignment): LearnDeck {
  const { language, hintLanguage, commaSeparates, direction } = settings;
  return {
    kind: 'assignment',
    source: id,
    name,
    language,
    hintLanguage,
    commaSeparates,
    direction,
    entries,
  };
}

/** `work` is the pupil's practice and tests, and `goes` are their own. */
export function practiceDecks(
  work: readonly Assignment[],
  goes: readonly Go[],
  now: number,
): LearnDeck[] {
  const tests = work.filter(({ activity }) => activity === 'test');
  const set = work
    .filter((one) => one.activity === 'practise' && statusOf(one, now) !== 'upcoming')
    .map((one) => ({ ...deckOf(one), meetBy: deadlineOf(one, tests) }));
  const missed = tests.flatMap((test): LearnDeck[] => {
    const go =
      test.givenBackAt && goes.find((one) => one.assignmentId === test.id && isPresent(one));
    const words = go ? go.marks.flatMap(({ word, mark }) => (mark === null ? word : [])) : [];
    const entries = test.entries.filter(({ word }) => words.includes(word));
    return entries.length > 0
      ? [{ ...deckOf(test), kind: 'missed', direction: undefined, entries }]
      : [];
  });
  return [...missed, ...set];
}

/** The opening of the first later test that has any of its words, or else its own closing. */
function deadlineOf(
  { entries, opensAt, createdAt, closesAt }: Assignment,
  tests: readonly Assignment[],
): number {
  const start = opensAt ?? createdAt;
  const words = new Set(entries.map(({ word }) => word));
  const later = tests.filter(
    (test) => (test.opensAt ?? 0) > start && test.entries.some(({ word }) => words.has(word)),
  );
  return Math.min(closesAt ?? start + 7 * DAY, ...later.map((test) => test.opensAt!));
}

/** One pupil's progress with one assignment's words. */
export function practiceIn(assignment: Assignment, log: LearnLog = {}) {
  const schedule = scheduleOf(log);
  const keys = learnWordsOf([deckOf(assignment)], log)[0]!.map(({ key }) => key);
  const met = keys.flatMap((key) => schedule[key] ?? []);
  const days = daysPractised(log, keys).filter((day) => day >= dayNumber(assignment.day));
  return { days, met: met.length, known: met.filter(isKnown).length, of: keys.length };
}
