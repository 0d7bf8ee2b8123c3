import type { Entry } from 'guess-the-word/engine';
import type { Try } from './markbook';

/** How one word went, over any number of pupils and assignments. */
export interface WordMarks {
  entry: Entry;
  language: string;
  played: number;
  missed: number;
  /** Made by those who guessed it. */
  mistakes: number;
  /** The commonest first. */
  misspellings: { text: string; count: number }[];
}

export function marksByWord(tries: readonly Try[]): WordMarks[] {
  const found = new Map<string, WordMarks>();
  for (const { assignment, words } of tries) {
    const { language } = assignment.settings;
    const entries = new Map(assignment.entries.map((entry) => [entry.word, entry]));
    for (const [word, { mark, wrote }] of words) {
      const key = `${language} ${word.toLowerCase()}`;
      const entry = entries.get(word) ?? { word, hint: null };
      const marks = found.get(key) ?? { entry, language, ...NOT_PLAYED, misspellings: [] };
      found.set(key, marks);
      marks.played++;
      marks.missed += Number(mark === null);
      marks.mistakes += mark ?? 0;
      for (const text of new Set(wrote.map((answer) => answer.toLowerCase()))) {
        const known = marks.misspellings.find((other) => other.text === text);
        if (known) known.count++;
        else marks.misspellings.push({ text, count: 1 });
      }
    }
  }
  const all = [...found.values()];
  for (const { misspellings } of all) misspellings.sort((one, other) => other.count - one.count);
  return all;
}

const NOT_PLAYED = { played: 0, missed: 0, mistakes: 0 };

/** Missed most often, and then with the most mistakes. A word that troubled nobody is not hard. */
export function hardestWords(tries: readonly Try[]): WordMarks[] {
  return marksByWord(tries)
    .filter(({ missed, mistakes }) => missed + mistakes > 0)
    .sort((one, other) => other.missed - one.missed || other.mistakes - one.mistakes);
}
