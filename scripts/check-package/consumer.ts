// A user's program. It is compiled and run beside the installed package.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { checkVariant, Game, guessOf, loadWords, seededRandom } from 'guess-the-word/engine';
import { Coach, positionOfMask } from 'guess-the-word/solver';
import { checkConformance } from 'guess-the-word/testing';
import { wordList } from 'guess-the-word/variants';
import { readWords, WordList } from 'guess-the-word/words';

const words = await loadWords(wordList);
const game = new Game({ variant: wordList, words, random: seededRandom(1), now: () => new Date() });
game.start();
assert.equal(game.play(guessOf('no such word')).livesLeft, 5);

writeFileSync('pets.txt', 'dog, I bark!\n');
const list = new WordList();
await list.addWordsFromFile('pets.txt');
assert.equal(list.getRandomWord(), 'dog');

// This reader loads on demand, with a dependency of its own.
const entry = '<entry><translation id="0"><text>oso</text></translation></entry>';
const reading = await readWords(`<kvtml version="2.0"><entries>${entry}</entries></kvtml>`);
assert.equal(reading.ok && reading.entries[0]?.word, 'oso');

const coach = new Coach(['cat', 'dog'], { language: 'en', strictAccents: false });
const advice = coach.advise(positionOfMask('ca_'));
assert.equal('letter' in advice && advice.letter, 't');

for (const name of ['buy-a-vowel', 'against-the-clock', 'all-together']) {
  const example = new URL(`${name}.mjs`, import.meta.url);
  await checkConformance(checkVariant((await import(example.href)).default));
}

// A library that had lost its types would let its line through, and so fail the compilation.
export const mistakes: number[] = [
  // @ts-expect-error -- Typed by /engine.
  game.view.mask,
  // @ts-expect-error -- Typed by /words.
  list.getRandomWord(),
  // @ts-expect-error -- Typed by /solver.
  advice,
  // @ts-expect-error -- Typed by /variants.
  wordList.id,
  // @ts-expect-error -- Typed by /testing.
  checkConformance,
];
