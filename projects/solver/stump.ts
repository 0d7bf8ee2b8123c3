import {
  hasLetter,
  inEnglish,
  keyOf,
  labelOf,
  slotsOf,
  type Message,
  type Spelling,
} from 'guess-the-word/engine';
import { isLives } from './advise';
import { messages as m } from './messages';
import type { Position } from './position';
import { refusalOf, type CoachRefusal } from './refusal';

export const LONGEST_STUMP = 30;

/** A round in which the player keeps the word in mind and the coach guesses. */
export interface Stump {
  length: number;
  lives: number;
  /** Each letter that the coach asked for, and its places from 0. A miss has none. */
  answers: readonly { letter: string; places: readonly number[] }[];
}

export type StumpState = 'playing' | 'guessed' | 'stumped';

/** Throws a `RangeError` for a length or lives that cannot be played. */
export function newStump(length: number, lives = 6): Stump {
  if (!Number.isInteger(length) || length < 1 || length > LONGEST_STUMP) {
    throw new RangeError(inEnglish(m.stumpLength({ most: LONGEST_STUMP })));
  }
  if (!isLives(lives)) throw new RangeError(inEnglish(m.noLives));
  return { length, lives, answers: [] };
}

export function positionOfStump({ length, lives, answers }: Stump): Position {
  const letterAt = (place: number) => answers.find(({ places }) => places.includes(place))?.letter;
  const missed = answers.filter(({ places }) => places.length === 0).map(({ letter }) => letter);
  return {
    slots: Array.from({ length }, (_, place) => letterAt(place) ?? null),
    missed,
    wrongAnswers: [],
    lives: lives - missed.length,
  };
}

export function stumpState(stump: Stump): StumpState {
  const { slots, lives } = positionOfStump(stump);
  if (!slots.includes(null)) return 'guessed';
  return lives > 0 ? 'playing' : 'stumped';
}

export function answerStump(
  stump: Stump,
  letter: string,
  places: readonly number[],
): Stump | CoachRefusal {
  const fault = faultOf(stump, letter, places);
  if (fault) return refusalOf('bad-answer', fault);
  const answer = { letter, places: [...new Set(places)].sort((one, other) => one - other) };
  return { ...stump, answers: [...stump.answers, answer] };
}

export function undoStump(stump: Stump): Stump {
  return { ...stump, answers: stump.answers.slice(0, -1) };
}

function faultOf(stump: Stump, letter: string, places: readonly number[]): Message | undefined {
  if (stumpState(stump) !== 'playing') return m.stumpOver;
  if (stump.answers.some((answer) => answer.letter === letter)) return m.letterAsked({ letter });
  const { slots } = positionOfStump(stump);
  for (const place of places) {
    const holder = slots[place];
    if (holder === undefined) return m.noSuchPlace({ length: stump.length });
    if (holder !== null) return m.placeTaken({ place: place + 1, letter: holder });
  }
  return undefined;
}

/** Where the word named at the end differs from what the player said. Only its letters count. */
export function contradictionsOf(stump: Stump, named: string, spelling: Spelling): Message[] {
  const word = named.trim();
  const slots = slotsOf(word).filter(hasLetter);
  if (slots.length !== stump.length) {
    return [m.otherLength({ word, actual: slots.length, said: stump.length })];
  }
  const numbered = (places: readonly number[]) => places.map((place) => String(place + 1));
  return stump.answers.flatMap((answer) => {
    const said = numbered(answer.places);
    const actual = numbered(
      slots.flatMap((slot, place) => (keyOf(slot, [answer.letter], spelling) ? [place] : [])),
    );
    if (said.join() === actual.join()) return [];
    const letter = labelOf(answer.letter, spelling);
    if (actual.length === 0) return [m.saidPresent({ word, letter })];
    if (said.length === 0) return [m.saidAbsent({ word, letter, actual, count: actual.length })];
    return [m.otherPlaces({ word, letter, said, actual })];
  });
}
