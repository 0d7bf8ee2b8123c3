// A spelling test: each word once, in the list's order, with no mark until it is given back.
import {
  dayNumber,
  dayOf,
  formsOf,
  hintWithout,
  isOnlyTheWord,
  isSpelledRight,
  isTooLarge,
  writingKeysFor,
  type Entry,
} from 'guess-the-word/engine';
import { learnKeyOf, stepAfter } from 'guess-the-word/learn';
import type { Assignment, Go, WordMark } from 'guess-the-word/records';
import { isPresent, statusOf } from './schedule';
import {
  refuse,
  requireAssignment,
  requireClass,
  stamped,
  type ClassContext,
  type Handlers,
} from './tables';

/** How a word is asked. Where it has a recording, nothing is written. */
export interface Question extends Pick<Entry, 'sound' | 'exampleSound' | 'picture' | 'photo'> {
  hint?: string;
}

/** All that a pupil's device gets. Until `marks` is there, it holds no word of the test. */
export interface TestSheet {
  title: string;
  language: string;
  /** Empty where the device's own keyboard must be used. */
  keys: readonly string[];
  capitalsCount: boolean;
  commaSeparates: boolean;
  /** `read` is in the room, at the teacher's pace, and has only the questions so far. */
  state: 'read' | 'open' | 'handed-in' | 'closed';
  wordCount: number;
  questions: (Question & { answer: string })[];
  marks: readonly WordMark[] | null;
}

type Test = Pick<Assignment, 'entries' | 'settings'>;

/** A sentence for one word may hold another of the test, so every one of them gets a gap. */
export function questionsOf({ entries, settings }: Test): Question[] {
  const forms = entries.flatMap(({ word }) => formsOf(word, settings));
  return entries.map(({ word, hint, example, sound, exampleSound, picture, photo }) => {
    if (sound) return { sound, exampleSound };
    const text = [hint, example].find((one) => one && !isOnlyTheWord(word, one, settings.language));
    const gapped = text && hintWithout(forms, text, settings);
    const isClue =
      gapped && !isOnlyTheWord(forms, gapped, settings.language) && /\p{L}/u.test(gapped);
    return { hint: isClue ? gapped : undefined, picture, photo };
  });
}

/** The words that a pupil alone could neither hear nor read. */
export function unaskedWords(test: Test): string[] {
  return questionsOf(test).flatMap((question, at) =>
    Object.values(question).some(Boolean) ? [] : test.entries[at]!.word,
  );
}

export function testSheetOf(test: Assignment, go: Go | undefined, now: number): TestSheet {
  const { name: title, entries, settings, readTo = null, givenBackAt } = test;
  const isClosed = statusOf(test, now) === 'closed';
  const state = go?.isFinished
    ? 'handed-in'
    : isClosed
      ? 'closed'
      : readTo === null
        ? 'open'
        : 'read';
  const questions = questionsOf(test).map((question, at) => ({
    ...question,
    answer: go?.marks.find(({ word }) => word === entries[at]!.word)?.wrote[0] ?? '',
  }));
  const keys = writingKeysFor(
    entries.map(({ word }) => word),
    settings,
  );
  return {
    title,
    language: settings.language,
    keys: isTooLarge(keys) ? [] : keys,
    capitalsCount: settings.capitalsCount ?? false,
    commaSeparates: settings.commaSeparates ?? false,
    state,
    wordCount: entries.length,
    questions: questions.slice(0, state === 'read' ? readTo! : state === 'open' ? Infinity : 0),
    marks: givenBackAt && go ? go.marks : null,
  };
}

function markOf(word: string, text: string, { settings }: Test): WordMark {
  return {
    word,
    mark: text && isSpelledRight(text, word, settings) ? 0 : null,
    wrote: text ? [text] : [],
  };
}

function withMarks(go: Go, marks: readonly WordMark[], { entries }: Test): Go {
  const inOrder = entries.flatMap(({ word }) => marks.findLast((one) => one.word === word) ?? []);
  return { ...go, marks: inOrder, left: go.isFinished ? 0 : entries.length - inOrder.length };
}

/** `number` is from 1. */
export function withAnswer(go: Go, test: Assignment, number: number, text: string): Go {
  const entry =
    (number <= (test.readTo ?? Infinity) && test.entries[number - 1]) || refuse('bad-request');
  return withMarks(go, [...go.marks, markOf(entry.word, text, test)], test);
}

/** A word that was asked and not answered is missed. One that was never read out does not count. */
export function handedIn(go: Go, test: Assignment): Go {
  const blanks = test.entries
    .slice(0, test.readTo ?? Infinity)
    .map(({ word }) => markOf(word, '', test));
  return withMarks({ ...go, isFinished: true }, [...blanks, ...go.marks], test);
}

/** After a word is corrected, or capitals are made to count. What the teacher has overruled stays. */
export async function markAgain(before: Assignment, after: Assignment, { tables }: ClassContext) {
  const has = ({ entries }: Test, text: string) => entries.some(({ word }) => word === text);
  function again(old: WordMark): WordMark {
    const text = old.wrote[0] ?? '';
    const inPlace = after.entries[before.entries.findIndex(({ word }) => word === old.word)]?.word;
    const word = has(after, old.word) || !inPlace || has(before, inPlace) ? old.word : inPlace;
    return markOf(old.word, text, before).mark === old.mark
      ? markOf(word, text, after)
      : { ...old, word };
  }
  for (const go of await tables.goes(after.classId, { assignmentIds: [after.id] })) {
    await tables.putGo(withMarks(go, go.marks.map(again), after));
  }
}

export const testHandlers: Handlers<'endTest' | 'giveBack' | 'overrule'> = {
  async endTest({ classId, id }, context) {
    const { test } = await collect(classId, id, context);
    const closesAt = unaskedWords(test).length > 0 ? context.now : test.closesAt;
    await context.tables.putAssignment(stamped({ ...test, readTo: null, closesAt }, context.now));
    return {};
  },

  async giveBack({ classId, id }, context) {
    const { tables, now } = context;
    const { test, goes } = await collect(classId, id, context);
    if (test.givenBackAt) return {};
    const closesAt = Math.min(test.closesAt ?? now, now);
    await tables.putAssignment(stamped({ ...test, readTo: null, closesAt, givenBackAt: now }, now));
    // A word that was learned, and is now missed, is due again at once.
    const logs = await tables.practice(classId);
    const review = {
      at: now,
      day: dayNumber(dayOf(new Date(now))),
      step: 'add',
      grade: 'missed',
    } as const;
    for (const { pupilId, marks } of goes) {
      const log = logs[pupilId ?? ''] ?? {};
      for (const { word, mark } of marks) {
        const key = learnKeyOf(word, test.settings.language);
        if (mark === null && key in log)
          await tables.addPractice(classId, pupilId!, stepAfter(log, key, review));
      }
    }
    return {};
  },

  async overrule({ word, isRight, ...key }, { tables }) {
    await requireClass(tables, key.classId);
    const go = (await tables.getGo(key)) ?? refuse('no-such-pupil');
    const mark = isRight ? 0 : null;
    await tables.putGo({
      ...go,
      marks: go.marks.map((one) => (one.word === word ? { ...one, mark } : one)),
    });
    return {};
  },
};

/** Takes in every sheet that has been begun. */
async function collect(classId: string, id: string, { tables }: ClassContext) {
  await requireClass(tables, classId);
  const test = await requireAssignment(tables, classId, id);
  if (test.activity !== 'test') refuse('no-such-work');
  const goes = [];
  for (const go of (await tables.goes(classId, { assignmentIds: [id] })).filter(isPresent)) {
    goes.push(go.isFinished ? go : handedIn(go, test));
    if (!go.isFinished) await tables.putGo(goes.at(-1)!);
  }
  return { test, goes };
}
