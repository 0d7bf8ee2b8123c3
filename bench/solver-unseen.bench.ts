// Plays words that are not on the coach's list. `--tuning` plays the half that weights may be tuned on.
import { Coach, positionOfMask, type Hunch, type Position } from 'guess-the-word/solver';
import { median, percentile, report } from './report';
import { cpuTimed, ENGLISH, LIVES, play, referenceList, wordsOfTiers } from './solver-reference';

const reference = referenceList();
const listed = new Set(reference);
/** By the first three letters, so that the forms of a word fall in the same half. */
const isForTuning = (word: string) =>
  (word.charCodeAt(0) + word.charCodeAt(1) + word.charCodeAt(2)) % 2 === 0;
const unseen = wordsOfTiers([40, 50]).filter(
  (word) => !listed.has(word) && isForTuning(word) === process.argv.includes('--tuning'),
);
const spread = (words: string[], count: number) =>
  Array.from({ length: count }, (_, at) => words[Math.floor((at * words.length) / count)]!);

const coach = new Coach(reference, ENGLISH);
const [, learning] = cpuTimed(() => coach.guess(positionOfMask('___')));

function speed(): void {
  const times: number[] = [];
  const guess = (position: Position) => {
    const [hunch, time] = cpuTimed(() => coach.guess(position) as Hunch);
    times.push(time);
    return hunch.letter;
  };
  for (const word of spread(unseen, 200)) play(word, guess);
  report({
    what: 'ms of processor time for a guess, 99th percentile',
    value: percentile(times, 99),
    atMost: 50,
    detail: `median ${median(times).toFixed(1)} of ${times.length}; ${learning.toFixed(0)} to learn the list, once`,
  });
}

function strength(): void {
  const { words, won, meanMisses } = coach.rate({ unseen, lives: LIVES });
  const own = coach.rate({ unseen: spread(reference, 500), lives: LIVES });
  report({
    what: 'percent of unseen words won',
    value: (100 * won) / words,
    atLeast: 64,
    detail: `${won} of ${words}, ${meanMisses.toFixed(2)} misses a word; the same play wins ${own.won} of ${own.words} listed words`,
  });
}

speed();
strength();
