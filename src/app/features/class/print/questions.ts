import {
  characters,
  directionOf,
  formsOf,
  hasLetter,
  hintWithout,
  isOnlyTheWord,
  type Entry,
  type Notation,
} from 'guess-the-word/engine';
import type { Assignment } from 'guess-the-word/records';

const MOST_QUESTIONS = 200;
/** A word with no clue shows one letter in so many. */
const GIVEN_EVERY = 3;

/** On paper, a mixed list asks for each side in turn. */
export function questionsOf({ entries, settings }: Assignment) {
  const { direction = 'forward', hintLanguage } = settings;
  return entries.slice(0, MOST_QUESTIONS).map((entry, at) => {
    const isReversed = direction === 'reverse' || (direction === 'mixed' && at % 2 === 1);
    return hintLanguage && isReversed && hasLetter(entry.hint ?? '')
      ? questionOf({ ...entry, word: entry.hint!, hint: entry.word }, settings, hintLanguage)
      : questionOf(entry, settings, settings.language);
  });
}

function questionOf(entry: Entry, notation: Notation, language: string) {
  const { word: written, hint, example, picture, photo } = entry;
  const forms = formsOf(written, notation);
  const text = [hint, example].find((one) => one && !isOnlyTheWord(forms, one, language));
  const clue = text ? hintWithout(forms, text, { language, strictAccents: false }) : '';
  const word = forms[0]!;
  const parts = word.split(' ').map((part) => ({
    direction: directionOf(part),
    boxes: boxesOf(part, !clue && !picture && !photo),
  }));
  return { word, written, language, clue, picture, photo, direction: directionOf(word), parts };
}

function boxesOf(part: string, givesLetters: boolean) {
  return characters(part).map((text, at, { length }) => {
    const isLetter = hasLetter(text);
    const isGiven = givesLetters && length > 1 && at % GIVEN_EVERY === 0;
    return { isLetter, text: isLetter && !isGiven ? '' : text };
  });
}
