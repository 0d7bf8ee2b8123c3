import type { Entry, RoundResult } from 'guess-the-word/engine';
import * as v from 'valibot';
import { count } from '../fields';
import { defineStoredFormat, keepOurs } from '../format';
import { fingerprintOf } from './checksum';
import type { ClassLink } from './class-link';
import { cutTo, id, name } from './sent-fields';

/** The mistakes made on a word that was guessed, or null for one that was missed. */
export type Mark = number | null;

/** What a pupil hands in. It holds none of the right answers. Version 1 ends with `marks`. */
export interface ClassResult {
  /** Of the run, so that one run counts once. */
  id: string;
  pupil: string;
  listId: string;
  listName: string;
  /** In the order of `markedWords`. */
  marks: Mark[];
  assignment?: string;
  /** The child's id on their device, which tells two with one name from one who played twice. */
  player?: string;
  /** From 1. */
  attempt?: number;
  /** Milliseconds since 1970. */
  finishedAt?: number;
  /** Beside each mark, the first wrong whole answers. */
  wrote?: string[][];
  /** The places in `marks` of words that the game left out, which were not missed. */
  unplayed?: number[];
}

const MOST_WRONG_ANSWERS = 3;
const LONGEST_WRONG_ANSWER = 60;

export const wrongAnswers = v.pipe(
  v.array(cutTo(LONGEST_WRONG_ANSWER)),
  v.transform((answers) => answers.slice(0, MOST_WRONG_ANSWERS)),
);

export const classResultSchema = v.object({
  id,
  pupil: name,
  listId: id,
  listName: name,
  marks: v.array(v.nullable(count)),
  assignment: v.optional(id),
  player: v.optional(id),
  attempt: v.optional(v.pipe(count, v.minValue(1))),
  finishedAt: v.optional(count),
  wrote: v.optional(v.array(wrongAnswers)),
  unplayed: v.optional(v.array(count)),
});

export const classResultFormat = defineStoredFormat<ClassResult>({
  name: 'class-result',
  schema: classResultSchema,
  // Version 2 added optional fields only.
  migrations: [(first) => first],
  merge: keepOurs,
});

/** Sorted by code unit, which is the same on every device. */
export function markedWords(entries: readonly Entry[]): string[] {
  return entries.map(({ word }) => word).sort();
}

/** A list is known by its words alone: a new order, name or hint leaves its codes good. */
export function listIdOf(entries: readonly Entry[]): string {
  return listIdOfWords(markedWords(entries));
}

export function listIdOfWords(marked: readonly string[]): string {
  return fingerprintOf(marked.join('\n'));
}

/** `wrote` holds the wrong whole answers by the id of their round. */
export function classResultOf(
  { name, entries, assignment }: ClassLink,
  finished: readonly RoundResult[],
  pupil: string,
  wrote: Readonly<Record<string, readonly string[]>> = {},
): ClassResult {
  const words = markedWords(entries);
  const byWord = new Map(finished.map((round) => [round.answer, round]));
  // A run from an earlier release may hold a word in capitals. `Weg` is still never `weg`.
  const inCapitals = (word: string) =>
    finished.find(
      ({ answer }) => answer.toLowerCase() === word.toLowerCase() && !words.includes(answer),
    );
  const rounds = words.map((word) => byWord.get(word) ?? inCapitals(word));
  const wrong = rounds.map((round) => [...(wrote[round?.id ?? ''] ?? [])]);
  const unplayed = rounds.flatMap((round, at) => (round ? [] : at));
  return {
    id: fingerprintOf(finished.map((round) => round.id).join()),
    pupil,
    listId: listIdOf(entries),
    listName: name,
    marks: rounds.map((round) => (round?.won ? round.mistakes : null)),
    assignment,
    finishedAt: finished.at(-1)?.finishedAt,
    wrote: wrong.some((answers) => answers.length > 0) ? wrong : undefined,
    unplayed: unplayed.length > 0 ? unplayed : undefined,
  };
}
