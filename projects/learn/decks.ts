import { hasLetter, type Entry, type WordSet } from 'guess-the-word/engine';
import {
  isSameWord,
  type LearnDeck,
  type LearnLog,
  type LearnPlan,
  type StoredList,
} from 'guess-the-word/records';

/** One side of an entry. Each has a schedule of its own, under its key. */
export interface LearnWord extends Omit<WordSet, 'entries'> {
  key: string;
  entry: Entry;
  /** Whether the word is shown, and its translation asked for. */
  isReversed: boolean;
}

export const NEW_PLAN: LearnPlan = { newPerDay: 5, savedAt: 0, chosenAt: 0, decks: [] };

export function listDeck(list: StoredList): LearnDeck {
  const { id, name, language, hintLanguage, commaSeparates, entries } = list;
  return { kind: 'list', source: id, name, language, hintLanguage, commaSeparates, entries };
}

/** A word is the same in every list of its language, whatever its hint or its place. */
export function learnKeyOf(word: string, language: string): string {
  return `${language.split('-', 1)[0]}:${word.normalize().toLowerCase()}`;
}

/** For a word that only its case and its hint tell from another, as `Weg` from `weg`. */
const casedKeyOf = (word: string, language: string) =>
  `${language.split('-', 1)[0]}:=${word.normalize()}`;

/** A word as it is asked for: in reverse, its translation is the word, and it is the hint. */
export function askedOf({ entry, language, hintLanguage, isReversed }: LearnWord) {
  return isReversed
    ? {
        entry: { ...entry, word: entry.hint!, hint: entry.word, sound: undefined },
        language: hintLanguage!,
        hintLanguage: language,
      }
    : { entry, language, hintLanguage };
}

/** The words of each deck, in the order in which they are met. The oldest deck comes first. */
export function learnWordsOf(decks: readonly LearnDeck[], log: LearnLog): LearnWord[][] {
  const words = decks.map(({ entries, language, hintLanguage, commaSeparates }) =>
    entries.map((entry) => {
      const key = learnKeyOf(entry.word, language);
      return { key, entry, language, hintLanguage, commaSeparates, isReversed: false };
    }),
  );
  // The editor adds words at the top, so a list's oldest come last.
  const oldestFirst = words.flatMap((ofDeck) => ofDeck.toReversed());
  const alike = new Map<string, LearnWord[]>();
  for (const word of oldestFirst) alike.set(word.key, [...(alike.get(word.key) ?? []), word]);
  for (const group of alike.values()) separateKeys(group, log);
  return words.map((ofDeck, at) => inDirection(ofDeck, decks[at]!));
}

const REVERSE = '\treverse';
const hasHistory = (key: string, log: LearnLog) => key in log || key + REVERSE in log;

/**
 * Gives `Weg` and `weg` a key each. The one that was learned before the other came keeps the plain
 * key with its history, and one that has been learned under a key of its own always keeps that.
 */
function separateKeys(alike: readonly LearnWord[], log: LearnLog): void {
  const plain = alike[0]!.key;
  const cased = ({ entry, language }: LearnWord) => casedKeyOf(entry.word, language);
  const areTwo = alike.some((one) => alike.some((other) => !isSameWord(one.entry, other.entry)));
  const learned = alike.find((word) => hasHistory(cased(word), log));
  if (!areTwo && !learned) return;
  const heir = hasHistory(plain, log) && alike.find((word) => !hasHistory(cased(word), log));
  for (const word of alike) {
    if (!areTwo) word.key = cased(learned!);
    else if (!heir || word.entry.word !== heir.entry.word) word.key = cased(word);
  }
}

/** Mixed words change sides from one to the next, and then come again the other way round. */
function inDirection(words: LearnWord[], { direction = 'forward', hintLanguage }: LearnDeck) {
  if (!hintLanguage || direction === 'forward') return words;
  const turned = words.map((word) =>
    word.entry.hint && hasLetter(word.entry.hint)
      ? { ...word, key: word.key + REVERSE, isReversed: true }
      : word,
  );
  if (direction === 'reverse') return turned;
  const pass = (first: number) => words.map((word, at) => (at % 2 === first ? word : turned[at]!));
  return [...new Set([...pass(0), ...pass(1)])];
}
