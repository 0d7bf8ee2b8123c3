import {
  againstTheFlow,
  characters,
  directionOf,
  hasLetter,
  hintWithout,
  isOnlyTheWord,
  keyOf,
  labelOf,
  type Direction,
  type Spelling,
} from './spelling';
import type { Guess } from './move';
import type { Options } from './options';
import { tallyTurns } from './players';
import {
  factsOf,
  formsIn,
  hiddenSlots,
  livesGiven,
  livesLeft,
  secretsOf,
  slotsIn,
  triedKeys,
  type Chance,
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
  direction: Direction;
  slots: readonly Slot[];
  /** One character a slot, until the finished word shows as it is written. */
  mask: string;
  keys: readonly Key[];
  turns: readonly TurnView[];
  /** With any that were gained. */
  lives: number;
  livesLeft: number;
  mistakes: number;
  /** While the round goes on, it has a gap wherever it would spell out the answer. */
  hint: string | null;
  /** Where the hint is a translation. */
  hintLanguage: string | null;
  /** Whether the round shows a list's word, and asks for its translation. */
  isReversed: boolean;
  /** A sentence that uses the word, with the same gaps as the hint. */
  example: string | null;
  picture: string | null;
  photo: string | null;
  capitalsCount: boolean;
  facts: Facts;
  /** What the latest move drew. */
  chance: Chance | null;
  /** Empty unless several players take turns within the round. */
  players: readonly { name: string; points: number }[];
  /** The place of the player who is to move, or who made the last move of a finished round. */
  player: number;
  /** What that player can spend: their own points, or the team's where they play together. */
  points: number;
  timedOut: boolean;
  /** What is on the board. Null until the round is over. */
  answer: string | null;
  /** The entry as it was written, such as `der Hund, -e`. Null until the round is over. */
  written: string | null;
}

export interface Slot {
  /** The character, or the variant's mark while it is hidden. */
  text: string;
  /** `fixed` shows from the start, like a space. `revealed` shows because it was asked for. */
  status: 'hidden' | 'found' | 'revealed' | 'fixed';
  /** Only where it runs against the answer, as a digit does in Arabic. */
  direction?: Direction;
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
  chance?: Chance;
  points?: number;
  /** Who moved, where several players take turns. */
  player?: number;
}

/** The one place where secrets are removed. */
export function viewRound(round: Round, state: State, hiddenAs = '_'): RoundView {
  const { answer } = secretsOf(round);
  const slots = viewSlots(round, state, hiddenAs);
  const isFinished = slots.every(({ status }) => status !== 'hidden');
  const { movers, player, points, spendable } = tallyTurns(round);
  const { spelling, seats, timedOut = false } = round;
  const isOver = state !== 'playing';
  const clues = isOver ? round : cluesOf(round, answer);
  const hasMovedOn = timedOut || state === 'revealed';

  return {
    id: round.id,
    day: round.day,
    state,
    options: round.options,
    spelling,
    direction: directionOf(answer),
    slots,
    mask: (isFinished ? characters(answer) : slots.map(({ text }) => text)).join(''),
    keys: viewKeys(round, slots),
    turns: round.turns.map(
      ({ guess, outcome: { keys, filled, livesLost, chance, points } }, at) => ({
        guess,
        keys,
        filled,
        livesLost,
        ...(chance !== undefined && { chance }),
        ...(points !== undefined && { points }),
        ...(seats && { player: movers[at] }),
      }),
    ),
    lives: livesGiven(round),
    livesLeft: livesLeft(round),
    mistakes: livesGiven(round) - livesLeft(round),
    hint: clues.hint,
    hintLanguage: round.hintLanguage ?? null,
    isReversed: round.listedAs !== undefined,
    example: clues.example ?? null,
    picture: round.picture ?? null,
    photo: round.photo ?? null,
    capitalsCount: round.capitalsCount ?? false,
    facts: factsOf(round),
    chance: hasMovedOn ? null : (round.turns.at(-1)?.outcome.chance ?? null),
    players: (seats?.names ?? []).map((name, at) => ({ name, points: points[at]! })),
    player,
    points: spendable,
    timedOut,
    answer: isOver ? answer : null,
    written: isOver ? (answer === round.word && round.written) || answer : null,
  };
}

type Clues = Pick<Round, 'hint' | 'example'>;

/** A move is viewed several times, and gapping is the dearest part. A deal has its own `keys`. */
const gapped = new WeakMap<Round['keys'], { of: string; clues: Clues }>();

/** The hint and the example, with gaps where they would give the answer away. */
function cluesOf(round: Round, answer: string): Clues {
  const { hint, example, spelling, keys } = round;
  if (!hint && !example) return { hint };
  const of = `${answer}\n${hint}\n${example}`;
  const known = gapped.get(keys);
  if (known?.of === of) return known.clues;
  const forms = formsIn(round, answer);
  const isExample = example && !isOnlyTheWord(forms, example, spelling.language);
  const clues = {
    hint: hint && hintWithout(forms, hint, spelling),
    example: isExample ? hintWithout(forms, example, spelling) : undefined,
  };
  gapped.set(keys, { of, clues });
  return clues;
}

function viewSlots(round: Round, state: State, hiddenAs: string): Slot[] {
  const texts = slotsIn(round);
  const hidden = new Set(hiddenSlots(round));
  const slots = texts.map((text, at): Slot => {
    if (!hidden.has(at)) return { text, status: hasLetter(text) ? 'found' : 'fixed' };
    return state === 'revealed'
      ? { text, status: 'revealed' }
      : { text: hiddenAs, status: 'hidden' };
  });
  const usual = directionOf(texts.join(''));
  const direction = usual === 'ltr' ? 'rtl' : 'ltr';
  const against = againstTheFlow(texts, usual);
  return slots.map((slot, at) => (against[at] ? { ...slot, direction } : slot));
}

function viewKeys(round: Round, slots: readonly Slot[]): Key[] {
  const tried = triedKeys(round);
  const found = slots.filter(({ status }) => status === 'found');
  const hits = new Set(found.map(({ text }) => keyOf(text, tried, round.spelling)));
  return unusedKeys(round).map((key) => {
    if (hits.has(key.letter)) return { ...key, status: 'hit' };
    return tried.includes(key.letter) ? { ...key, status: 'miss' } : key;
  });
}

const keyboards = new WeakMap<Round['keys'], Key[]>();

function unusedKeys({ keys, spelling }: Round): Key[] {
  const unused = (letter: string): Key => ({
    letter,
    label: labelOf(letter, spelling),
    status: 'unused',
  });
  if (!keyboards.has(keys)) keyboards.set(keys, keys.map(unused));
  return keyboards.get(keys)!;
}
