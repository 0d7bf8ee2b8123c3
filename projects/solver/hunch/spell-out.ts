import type { LetterChain } from './letter-chain';
import { BLANK, type Code, type Pattern, type Propose } from './pattern';
import { Thinner } from './thinner';

/** How many letters of context the look ahead goes by. */
const SIGHT = 2;

interface Beginning {
  word: Code;
  context: number;
  weight: number;
}

/**
 * Proposes about `count` spellings that fit a pattern, a slot at a time. It keeps the beginnings
 * that are likely in themselves and likely to meet the letters shown further on.
 */
export function spellOut(chain: LetterChain, pattern: Pattern, count: number, propose: Propose) {
  const choices = [
    ...pattern.slots.map((slot) => (slot === BLANK ? pattern.open : [slot])),
    [BLANK],
  ];
  const prospect = lookAhead(chain, choices);
  const steps = chain.newSteps();
  let beginnings: Beginning[] = [{ word: '', context: chain.start, weight: 1 }];

  choices.forEach((letters, slot) => {
    const weights = new Float64Array(beginnings.length * letters.length);
    const promises = new Float64Array(weights.length);
    const contexts = new Int32Array(weights.length);
    let total = 0;
    let at = 0;
    for (const { context, weight } of beginnings) {
      chain.follow(context, steps);
      for (const letter of letters) {
        contexts[at] = steps.contexts[letter]!;
        weights[at] = weight * steps.chances[letter]!;
        total += promises[at] = weights[at]! * prospect(slot + 1, contexts[at]!);
        at++;
      }
    }

    const thinner = new Thinner(total / count);
    const longer: Beginning[] = [];
    for (at = 0; at < weights.length; at++) {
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

/** Roughly, the chance that a context goes on to fit the rest of the word from a slot. */
function lookAhead(chain: LetterChain, choices: readonly (readonly number[])[]) {
  const known = choices.map(() => new Map<number, number>());
  const stepsAt = choices.map(() => chain.newSteps());

  return function prospect(slot: number, fullContext: number): number {
    if (slot === choices.length) return 1;
    const context = chain.recent(fullContext, SIGHT);
    let chance = known[slot]!.get(context);
    if (chance === undefined) {
      const steps = stepsAt[slot]!;
      chain.follow(context, steps);
      chance = 0;
      for (const letter of choices[slot]!) {
        chance += steps.chances[letter]! * prospect(slot + 1, steps.contexts[letter]!);
      }
      known[slot]!.set(context, chance);
    }
    return chance;
  };
}
