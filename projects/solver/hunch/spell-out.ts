import type { LetterChain } from './letter-chain';
import { BLANK, type Code, type Pattern, type Propose } from './pattern';

/** The look ahead grows with the square of this, and a Chinese list has thousands. */
const MOST_LETTERS = 48;

interface Beginning {
  word: Code;
  context: number;
  weight: number;
}

const newRoom = (size: number) => ({
  weights: new Float64Array(size),
  promises: new Float64Array(size),
  contexts: new Int32Array(size),
});
let room = newRoom(0);

/** Shared by all moves. New arrays for each would set off a full garbage collection every few. */
function roomFor(size: number) {
  if (room.weights.length < size) room = newRoom(2 * size);
  return room;
}

/**
 * Proposes about `count` spellings that fit a pattern, a slot at a time. It keeps the beginnings
 * that are likely in themselves and likely to meet the letters shown further on.
 */
export function spellOut(chain: LetterChain, pattern: Pattern, count: number, propose: Propose) {
  const open = chain.commonest(pattern.open, MOST_LETTERS);
  const choices = [...pattern.slots.map((slot) => (slot === BLANK ? open : [slot])), [BLANK]];
  const prospectsOf = lookAhead(chain, choices);
  const steps = chain.newSteps();
  let beginnings: Beginning[] = [{ word: '', context: chain.start, weight: 1 }];

  choices.forEach((letters, slot) => {
    const { weights, promises, contexts } = roomFor(beginnings.length * letters.length);
    let total = 0;
    let size = 0;
    for (const { context, weight } of beginnings) {
      chain.follow(context, steps);
      const prospects = prospectsOf(slot, context);
      for (let choice = 0; choice < letters.length; choice++, size++) {
        contexts[size] = steps.contexts[letters[choice]!]!;
        weights[size] = weight * steps.chances[letters[choice]!]!;
        total += promises[size] = weights[size]! * prospects[choice]!;
      }
    }

    const thinner = new Thinner(total / count);
    const longer: Beginning[] = [];
    for (let at = 0; at < size; at++) {
      const scale = thinner.scaleOf(promises[at]!);
      if (scale === 0) continue;
      const { word } = beginnings[Math.floor(at / letters.length)]!;
      const letter = letters[at % letters.length]!;
      longer.push({
        word: letter === BLANK ? word : word + String.fromCharCode(letter),
        context: contexts[at]!,
        weight: weights[at]! * scale,
      });
    }
    beginnings = longer;
  });
  for (const { word, weight } of beginnings) propose(word, weight);
}

/**
 * For each letter that a slot may hold, roughly the chance that the rest of the word then fits.
 * It goes by that letter and the one before, so that there are few cases to work out.
 */
function lookAhead(chain: LetterChain, choices: readonly (readonly number[])[]) {
  const known = choices.map(() => new Map<number, number[]>());
  const stepsAt = choices.map(() => chain.newSteps());

  function prospectsOf(slot: number, context: number): number[] {
    const last = chain.lastOf(context);
    let prospects = known[slot]!.get(last);
    if (!prospects) {
      const steps = stepsAt[slot]!;
      chain.follow(last, steps);
      const pairs = choices[slot]!.map((letter) => steps.contexts[letter]!);
      prospects = pairs.map((pair) => chanceToFit(slot + 1, pair));
      known[slot]!.set(last, prospects);
    }
    return prospects;
  }

  function chanceToFit(slot: number, context: number): number {
    const letters = choices[slot];
    if (!letters) return 1;
    const prospects = prospectsOf(slot, context);
    const steps = stepsAt[slot]!;
    chain.follow(context, steps);
    let chance = 0;
    for (let choice = 0; choice < letters.length; choice++) {
      chance += steps.chances[letters[choice]!]! * prospects[choice]!;
    }
    return chance;
  }

  return prospectsOf;
}

/**
 * Thins out a stream of weighted things, and keeps its total weight. All that weigh a step or more
 * stay. Of the lighter ones, one for each step of their weight stays and stands for the others.
 * Nothing is random, so a position always gets the same letter.
 */
class Thinner {
  private gathered: number;

  constructor(private readonly step: number) {
    this.gathered = step / 2;
  }

  /** By how much to multiply the next thing's weight: 0 drops it. */
  scaleOf(weight: number): number {
    if (weight === 0) return 0;
    if (weight >= this.step) return 1;
    this.gathered += weight;
    if (this.gathered < this.step) return 0;
    this.gathered -= this.step;
    return this.step / weight;
  }
}
