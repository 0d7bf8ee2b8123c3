import {
  characters,
  directionOf,
  hasLetter,
  hintWithout,
  isRightAnswer,
} from 'guess-the-word/engine';
import type { Assignment } from 'guess-the-word/records';

const MOST_QUESTIONS = 200;
/** A word with no clue shows one letter in so many. */
const GIVEN_EVERY = 3;

export function questionsOf({ entries, settings }: Assignment) {
  const spelling = { language: settings.language, strictAccents: false };
  return entries.slice(0, MOST_QUESTIONS).map(({ word, hint, picture }) => {
    const isClue = hint !== null && !isRightAnswer(hint, word, spelling);
    const clue = isClue ? hintWithout(word, hint, spelling) : '';
    const parts = word.split(' ').map((part) => ({
      direction: directionOf(part),
      boxes: boxesOf(part, !clue && !picture),
    }));
    return { word, clue, picture, direction: directionOf(word), parts };
  });
}

function boxesOf(part: string, givesLetters: boolean) {
  return characters(part).map((text, at, { length }) => {
    const isLetter = hasLetter(text);
    const isGiven = givesLetters && length > 1 && at % GIVEN_EVERY === 0;
    return { isLetter, text: isLetter && !isGiven ? '' : text };
  });
}
