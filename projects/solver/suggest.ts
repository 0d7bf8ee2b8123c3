import { inEnglish, type Text } from 'guess-the-word/engine';
import { advise, faultOf, type Advice, type Knowledge } from './advise';
import type { Position } from './position';
import { refusal, refusalOf, type CoachRefusal } from './refusal';
import { hitChanceOf, prospects, turnOf } from './review';

/** Advice while a word of the list fits, and after that a guess. Never a letter that is barred. */
export function suggest(
  knowledge: Knowledge,
  position: Position,
  budget: number,
  beat?: () => void,
): Advice | Hunch | CoachRefusal {
  const { barred = {} } = position;
  const advice = advise(knowledge, position, budget, beat);
  const isOffList = 'code' in advice && advice.code === 'no-word-fits';
  const best = isOffList ? guess(knowledge, position) : advice;
  if ('code' in best || !(best.letter in barred)) return best;
  const other = isOffList
    ? guess(knowledge, position, Object.keys(barred))
    : bestAllowed(knowledge, position, budget);
  return other && !('code' in other) ? other : refusalOf('letters-barred', commonest(barred));
}

/** Of the letters that may be played and could be right, the one that wins the most words. */
function bestAllowed(knowledge: Knowledge, position: Position, budget: number): Advice | undefined {
  const { alphabet } = knowledge.index;
  const candidates = knowledge.index.candidates(position)!;
  const numbersOf = (letters: readonly (string | null)[]) =>
    letters.map((letter) => alphabet.numberOf(letter ?? ''));
  const closed = numbersOf([...position.slots, ...Object.keys(position.barred ?? {})]);
  const open = alphabet.keys
    .filter((_, number) => !closed.includes(number))
    .map((letter) => ({ letter, hitChance: hitChanceOf(turnOf(letter), candidates) }))
    .filter(({ hitChance }) => hitChance > 0);
  const weighed = open
    .map((one) => ({
      ...one,
      ...prospects(knowledge, turnOf(one.letter), position, budget / open.length),
    }))
    .sort((one, other) => other.winChance - one.winChance || other.hitChance - one.hitChance);
  if (!weighed[0]) return undefined;
  const { letter, winChance } = weighed[0];
  const proven = weighed.every((one) => one.proven);
  return { letter, candidates: candidates.ids.length, winChance, proven };
}

/** The reason that bars the most letters says best what to do first. */
function commonest(barred: Readonly<Record<string, Text>>): Text {
  const reasons = Object.values(barred);
  const worded = reasons.map(inEnglish);
  const counts = worded.map((reason) => worded.filter((other) => other === reason).length);
  return reasons[counts.indexOf(Math.max(...counts))]!;
}

/** A letter for a word that may not be on the list. */
export interface Hunch {
  isGuess: true;
  /** A key of the round's keyboard. */
  letter: string;
  /** From 0 to 1: how likely the word is to hold it, going by how the list's words are spelt. */
  hitChance: number;
  /** How many words of the list fit. */
  candidates: number;
}

export function guess(
  { index, guesser }: Knowledge,
  position: Position,
  except: readonly string[] = [],
): Hunch | CoachRefusal {
  const fault = faultOf(position, index.alphabet);
  if (fault) return fault;
  const likeliest = guesser.likeliest(position, except);
  if (!likeliest) return refusal('no-letter-left');
  return { isGuess: true, ...likeliest, candidates: index.candidates(position)?.ids.length ?? 0 };
}
