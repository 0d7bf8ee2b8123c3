import {
  inEnglish,
  keyOf,
  seededRandom,
  slotsOf,
  type Random,
  type View,
  type WordSet,
} from 'guess-the-word/engine';
import {
  answerAt,
  describeStep,
  MOST_MOVES,
  openMoves,
  playAtRandom,
  playOut,
  shuffled,
  tryLetter,
  type Step,
  type Strategy,
} from './play-out';
import { untimed } from './resume';
import { failure, type Trial } from './trial';

const ATTEMPTS = 40;

/** Passes only on a win that was really played, so an unwinnable round never gets through. */
export function checkWinnable(trial: Trial): void {
  const { player, words } = trial;
  const random = seededRandom(trial.number);
  const strategies: Strategy[] = player
    ? [({ view }) => [player(view, words)]]
    : [bestPlay(trial), ...Array<Strategy>(ATTEMPTS - 1).fill(bestPlay(trial, random))];

  let first: Step[] | undefined;
  for (const [luck, strategy] of strategies.entries()) {
    const steps = playOut({ ...trial, luck }, strategy);
    if (steps.at(-1)!.view.state === 'won') return;
    first ??= steps;
  }
  const advice = player ? '' : ' If better play would win, pass a `player` in the settings.';
  const who = player ? 'the given player did not win. It' : `${ATTEMPTS} tries failed. The first`;
  throw failure(trial, `${who} ${describeDefeat(first!)}${advice}`);
}

/** Giving up is always allowed, and time limits can be off, so a round must end without either. */
export function checkEnds(trial: Trial): void {
  assertEnded(
    trial,
    playOut(untimed(trial), (step) => openMoves(trial, step)),
  );
  assertEnded(trial, playAtRandom(untimed(trial)));
}

export function assertEnded(trial: Trial, steps: Step[], who = 'the player'): void {
  if (steps.at(-1)!.view.state !== 'playing') return;
  throw failure(trial, `${who} ${describeDefeat(steps)}`);
}

/** Right guesses first, and any other while those are refused. `random` varies their order. */
export function bestPlay(trial: Trial, random?: Random): Strategy {
  return (step) => {
    // Where the variant answers guesses itself, it is no help to know the answer of the moment.
    const letters = trial.variant.respond ? likelyLetters(step.view, trial.words) : [];
    const best = letters.length > 0 ? letters.slice(0, 3) : missingLetters(step);
    const vary = <Item>(items: Item[]) => (random ? shuffled(items, random) : items);
    return [
      ...vary(step.view.wholeOnly ? [] : best).map(tryLetter),
      { kind: 'answer', text: answerAt(step) },
      ...vary(openMoves(trial, step)),
    ];
  };
}

function missingLetters(step: Step): string[] {
  const { keys, spelling } = step.view;
  const letters = slotsOf(answerAt(step));
  return keys
    .filter(({ letter, status }) => status === 'unused' && keyOf(letter, letters, spelling))
    .map(({ letter }) => letter);
}

function describeDefeat(steps: Step[]): string {
  const last = steps.findLast(({ view }) => view.state !== 'revealed')!;
  const { state, timedOut, turns } = last.view;
  const stuck = turns.length < MOST_MOVES ? 'had no move left' : 'could go on for ever';
  const how = timedOut ? 'ran out of time' : state === 'lost' ? 'lost' : stuck;
  return `${how} ${describeStep(last)}.${reasonIn(steps)}`;
}

export function reasonIn(steps: Step[]): string {
  const refused = steps.findLast(({ view }) => view.refusal?.code === 'variant-refused');
  return refused ? ` A guess was refused with “${inEnglish(refused.view.texts.message)}”` : '';
}

/** The untried letters of the words that fit the view, those in the most words first. */
function likelyLetters({ slots, keys, spelling }: View, { entries }: WordSet): string[] {
  const unused = keys.filter(({ status }) => status === 'unused').map(({ letter }) => letter);
  const known = new Map<string, string | undefined>();
  const unusedKeyOf = (character: string) => {
    if (!known.has(character)) known.set(character, keyOf(character, unused, spelling));
    return known.get(character);
  };
  const fits = (letters: string[]) =>
    letters.length === slots.length &&
    slots.every(({ text, status }, slot) =>
      status === 'hidden' ? unusedKeyOf(letters[slot]!) : letters[slot] === text,
    );

  const counts = new Map<string, number>();
  for (const letters of entries.map(({ word }) => slotsOf(word)).filter(fits)) {
    for (const key of new Set(letters.map(unusedKeyOf))) {
      if (key) counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  return [...counts].sort(([, one], [, other]) => other - one).map(([key]) => key);
}
