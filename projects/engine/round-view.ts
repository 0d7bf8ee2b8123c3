import { characters, directionOf, hasLetter, keyOf, labelOf, type Spelling } from './spelling';
import type { Guess } from './move';
import type { Options } from './options';
import {
  hiddenSlots,
  livesLeft,
  secretsOf,
  triedKeys,
  type Facts,
  type Round,
  type State,
} from './round';

/** All that the player may know of a round. Screens and a variant's hooks see nothing else. */
export interface RoundView {
  id: string;
  day: string;
  state: State;
  options: Options;
  spelling: Spelling;
  direction: 'ltr' | 'rtl';
  slots: readonly Slot[];
  /** One character a slot. */
  mask: string;
  keys: readonly Key[];
  turns: readonly TurnView[];
  lives: number;
  livesLeft: number;
  mistakes: number;
  hint: string | null;
  facts: Facts;
  /** Null until the round is over. */
  answer: string | null;
}

export interface Slot {
  /** The character, or the variant's mark while it is hidden. */
  text: string;
  /** `fixed` shows from the start, like a space. `revealed` shows because it was asked for. */
  status: 'hidden' | 'found' | 'revealed' | 'fixed';
}

export interface Key {
  letter: string;
  label: string;
  status: 'unused' | 'hit' | 'miss';
}

export interface TurnView {
  guess: Guess;
  keys: readonly string[];
  filled: readonly number[];
  livesLost: number;
}

/** The one place where secrets are removed. */
export function viewRound(round: Round, state: State, hiddenAs = '_'): RoundView {
  const { answer } = secretsOf(round);
  const hidden = new Set(hiddenSlots(round));
  const slots = characters(answer).map((text, slot): Slot => {
    if (!hidden.has(slot)) return { text, status: hasLetter(text) ? 'found' : 'fixed' };
    return state === 'revealed'
      ? { text, status: 'revealed' }
      : { text: hiddenAs, status: 'hidden' };
  });

  return {
    id: round.id,
    day: round.day,
    state,
    options: round.options,
    spelling: round.spelling,
    direction: directionOf(answer),
    slots,
    mask: slots.map(({ text }) => text).join(''),
    keys: viewKeys(round, slots),
    turns: round.turns.map(({ guess, outcome: { keys, filled, livesLost } }) => ({
      guess,
      keys,
      filled,
      livesLost,
    })),
    lives: round.lives,
    livesLeft: livesLeft(round),
    mistakes: round.lives - livesLeft(round),
    hint: round.hint,
    facts: round.facts,
    answer: state === 'playing' ? null : answer,
  };
}

function viewKeys(round: Round, slots: readonly Slot[]): Key[] {
  const tried = triedKeys(round);
  const found = slots.filter(({ status }) => status === 'found');
  const hits = new Set(found.map(({ text }) => keyOf(text, tried, round.spelling)));
  return round.keys.map((letter) => ({
    letter,
    label: labelOf(letter, round.spelling),
    status: hits.has(letter) ? 'hit' : tried.includes(letter) ? 'miss' : 'unused',
  }));
}
