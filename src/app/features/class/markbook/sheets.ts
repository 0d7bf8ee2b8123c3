import type { Say } from 'guess-the-word/engine';
import { firstOf, shareOf, type Assignment, type Markbook, type Try } from 'guess-the-word/records';
import { messages as results } from '../results/messages';
import { messages as m } from './messages';

/** A score is a plain number, since a spreadsheet takes `7/10` for a date. */
export type Rows = (string | number | null)[][];

/** In the order of the list, and then any that it had before. */
export function columnsOf({ entries }: Assignment, tries: readonly Try[]): string[] {
  const played = tries.flatMap(({ words }) => [...words.keys()]);
  return [...new Set([...entries.map(({ word }) => word), ...played])];
}

/** Pupils against assignments. A second try has a column of its own. */
export function markbookRows(book: Markbook, say: Say): Rows {
  const absent = book.hasRoster ? say(m.missing) : null;
  const lines = [...book.pupils, ...unmatchedOf(book, say)];
  const columns = book.assignments.flatMap(({ name, day, entries }, at) => {
    const first = lines.map(
      ({ tries }, row) =>
        tries[at]!.find(({ number }) => number === 1)?.guessed ??
        (tries[at]!.length === 0 && row < book.pupils.length ? absent : null),
    );
    const later = lines.map(
      ({ tries }) => tries[at]!.findLast(({ number }) => number > 1)?.guessed ?? null,
    );
    return [
      [say(m.column({ name, day, total: entries.length })), ...first],
      ...(later.some((cell) => cell !== null)
        ? [[say(m.laterColumn({ name, day })), ...later]]
        : []),
    ];
  });
  const averages = lines.map(({ tries }) => shareOf(firstOf(tries)));
  const all: Rows = [
    [say(results.pupil), ...lines.map(({ name }) => name)],
    ...columns,
    [say(m.averageColumn), ...averages.map((share) => share && Math.round(100 * share))],
  ];
  return all[0]!.map((_, row) => all.map((column) => column[row]!));
}

/** Pupils against the words of one assignment: the mistakes made, or that the word was missed. */
export function assignmentRows(book: Markbook, at: number, say: Say): Rows {
  const assignment = book.assignments[at]!;
  const unmatched = unmatchedOf(book, say).filter(({ tries }) => tries[at]!.length > 0);
  const lines = [...book.pupils, ...unmatched].map(({ name, tries }) => ({
    name,
    own: tries[at]!,
  }));
  const words = columnsOf(
    assignment,
    lines.flatMap(({ own }) => own),
  );
  const rowOf = (name: string, one: Try) => [
    name,
    one.number,
    one.guessed,
    ...words.map((word) => {
      const played = one.words.get(word);
      return played ? (played.mark ?? say(results.missed)) : null;
    }),
    words.flatMap((word) => one.words.get(word)?.wrote ?? []).join(' | ') || null,
  ];
  const guessed = say(m.guessedColumn({ total: assignment.entries.length }));
  const header = [say(results.pupil), say(m.tryColumn), guessed, ...words, say(m.wroteColumn)];
  const absent = book.hasRoster ? [[null, say(m.missing), ...words.map(() => null), null]] : [];
  return [
    header,
    ...lines.flatMap(({ name, own }) =>
      own.length > 0 ? own.map((one) => rowOf(name, one)) : absent.map((rest) => [name, ...rest]),
    ),
  ];
}

function unmatchedOf({ assignments, unmatched }: Markbook, say: Say) {
  return unmatched.map((one) => ({
    name: say(m.unmatchedRow({ name: one.result.pupil })),
    tries: assignments.map((assignment) => (assignment === one.assignment ? [one] : [])),
  }));
}
