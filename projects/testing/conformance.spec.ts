import { checkConformance, conformanceChecks } from 'guess-the-word/testing';
import { sample } from '../engine/spec-helpers/play';
import { buyingVowels, dealing, dodging } from './spec-helpers/samples';

const [sameSeed, winnable, ends, noSecret, replay] = conformanceChecks;
const few = { rounds: 3 };
const only = (...words) => ({ load: () => ({ words }) });
const HINTS = { cat: ['Purrs.'], zebra: ['Striped.'], horse: ['Neighs.'] };
const RHYMES = ['bat', 'cat', 'hat', 'mat'];

/** Remembers the last word dealt where no saved round can hold it. */
function remembering(hooks) {
  let word = '';
  const remember = ({ entry }) => void (word = entry.word);
  return { ...dealing(remember), ...hooks(() => word) };
}

function counter() {
  let calls = 0;
  return () => calls++;
}

describe('a sound variant passes', () => {
  it.each([
    ['with the common rules', {}],
    ['with whole answers', { wholeAnswers: true }],
    ['with an action', { actions: [{ id: 'peek', label: 'Peek', letters: (word) => [word[0]] }] }],
    ['that can deal only its own words', dealing(({ entry }) => ({ hint: HINTS[entry.word][0] }))],
    ['where vowels are bought', buyingVowels],
    ['where only a whole answer wins', { ...buyingVowels, ...only('audio'), wholeAnswers: true }],
    [
      'where a wrong letter must come first',
      {
        refuse: ({ letter }, { turns }) =>
          turns.length || letter === 'q' ? undefined : 'Q first.',
      },
    ],
    ['that dodges guesses, with just enough lives', dodging(RHYMES, 4)],
    [
      'that declines some deals',
      {
        deal: ({ entry, today }) =>
          today < '2027-02' ? { refusal: 'Soon.' } : { ...entry, lives: 6 },
      },
    ],
    ['whose label happens to name an answer', { status: () => ['Save the cat!'] }],
    ['whose label names its only answer', { ...only('cat'), status: () => ['Save the cat!'] }],
    [
      'whose label names an answer after a miss',
      { status: ({ mistakes }) => (mistakes ? [`The cat has lost ${mistakes} lives.`] : []) },
    ],
    ['whose facts happen to name an answer', dealing(() => ({ facts: { mascot: 'cat' } }))],
    ['that shows its whole list', dealing(({ entries }) => ({ facts: { entries } }))],
    ['whose hint holds the answer inside a word', only({ word: 'cat', hint: 'A category of pet' })],
    ['whose answers are words of the engine’s messages', only('a', 'no', 'word', 'the')],
    [
      'that always deals the word of its label',
      { ...dealing(() => ({ word: 'cat' })), status: () => ['Save the cat!'] },
    ],
  ])('%s', async (_, changes) => {
    await expect(checkConformance(sample(changes), { rounds: 4 })).resolves.toBeUndefined();
  });
});

describe(sameSeed.name, () => {
  it.each([
    [
      'deal',
      (next) => dealing(() => ({ facts: { luck: next() } })),
      'round.facts.luck was 0, and then 1',
    ],
    [
      'load',
      (next) => ({ load: () => ({ words: [`cat ${next()}`] }) }),
      'load().entries.0.word was “cat 0”',
    ],
    [
      'status',
      (next) => ({ status: () => [`Luck: ${next()}`] }),
      'views.0.texts.status.0 was “Luck: ',
    ],
    [
      'a refusal',
      (next) => ({ deal: ({ entry }) => (next() ? { refusal: 'No.' } : { ...entry, lives: 6 }) }),
      'dealt once, and then refused',
    ],
  ])('fails where %s differs from call to call', async (_, broken, message) => {
    await expect(sameSeed.run(sample(broken(counter())))).rejects.toThrow(message);
  });
});

describe(winnable.name, () => {
  it('fails on the one word whose vowels cannot be paid for', async () => {
    const variant = sample({ ...buyingVowels, ...only('cat', 'audio', 'dog') });
    await expect(winnable.run(variant, few)).rejects.toThrow(
      /“sample” fails the check that every round can be won\. With the word “audio”: .* lost at “a_d__” .* “A vowel costs a point\.”/,
    );
  });

  it('fails where a dodging variant gives one life too few', async () => {
    await expect(winnable.run(sample(dodging(RHYMES, 3)))).rejects.toThrow('pass a `player`');
  });

  it('goes by the given player', async () => {
    const typing = (letters) => ({
      player: ({ turns }) => ({ kind: 'letter', letter: letters[turns.length] }),
    });
    const variant = sample(dodging(RHYMES, 4));
    await expect(winnable.run(variant, typing('bchmat'))).resolves.toBeUndefined();
    await expect(winnable.run(variant, typing('zbchmat'))).rejects.toThrow(
      'the given player did not win. It lost at “___” after z, b, c, h.',
    );
  });
});

describe(ends.name, () => {
  it('fails where a player is left with no move', async () => {
    const refuse = (_, { livesLeft }) => (livesLeft === 1 ? 'Too risky.' : undefined);
    await expect(winnable.run(sample({ refuse }), few)).resolves.toBeUndefined();
    await expect(ends.run(sample({ refuse }))).rejects.toThrow(/had no move left .* “Too risky\.”/);
  });
});

describe(noSecret.name, () => {
  it.each([
    ['facts', dealing(({ entry }) => ({ facts: { solution: entry.word.toUpperCase() } }))],
    ['facts', dealing(({ entry }) => ({ facts: { letters: [...entry.word] } }))],
    ['facts', dealing(({ entry }) => ({ facts: { [entry.word]: true } }))],
    [
      'facts',
      { ...only('cat'), ...dealing(({ entry }) => ({ facts: { pet: 'cat', is: entry.word } })) },
    ],
    ['facts', dealing(() => ({ word: 'owl', facts: { word: 'owl' } }))],
    ['hint', only({ word: 'cat', hint: 'C-a-t, in short.' })],
    ['status', remembering((word) => ({ status: () => [`Psst: ${word()}`] }))],
    ['message', remembering((word) => ({ refuse: () => `Not in ${word()}.` }))],
  ])('fails on an answer in the %s (%#)', async (field, changes) => {
    await expect(noSecret.run(sample(changes))).rejects.toThrow(`view.${field} gives away`);
  });
});

describe(replay.name, () => {
  it.each([
    [
      'a secret that JSON cannot hold',
      dealing(() => ({ secret: { seen: new Set() } })),
      'round.secret.seen was of type Set, and then of type Object',
    ],
    [
      'a line drawn from a variable',
      remembering((word) => ({ status: () => [`${word().length} letters`] })),
      /view\.texts\.status\.0 was .* not in a variable/,
    ],
    [
      'a rule drawn from a variable',
      remembering((word) => ({
        refuse: () => (word().length > 3 ? undefined : 'Wait.'),
        ...only('cat'),
      })),
      'the next view',
    ],
  ])('fails on %s', async (_, changes, message) => {
    await expect(replay.run(sample(changes))).rejects.toThrow(message);
  });
});

describe('checkConformance', () => {
  const size = { name: 'size', label: 'Size' };
  const choices = ['small', 'large'].map((value) => ({ value, label: value }));

  it.each([
    [{ ...size, type: 'choice', choices, default: 'small' }, 'large'],
    [{ ...size, type: 'number', min: 1, max: 9, default: 5 }, 1],
    [{ ...size, type: 'number', min: 1, max: 9, default: 5 }, 9],
    [{ ...size, type: 'flag' }, true],
    [{ ...size, type: 'date' }, '2027-01-31'],
  ])('finds a fault that only one value of an option has (%#)', async (option, value) => {
    const leak = ({ entry, options }) => ({ hint: options.size === value ? entry.word : null });
    const variant = sample({ options: [option], ...dealing(leak) });
    await expect(checkConformance(variant, { rounds: 1 })).rejects.toThrow(
      `options ${JSON.stringify({ size: value })}`,
    );
    await expect(checkConformance(variant, { rounds: 1, options: [{}] })).resolves.toBeUndefined();
  });

  it('gives a line for each check that fails', async () => {
    const variant = sample(dealing(({ entry }) => ({ hint: entry.word, secret: new Map() })));
    const { message } = await checkConformance(variant, few).catch((error) => error);
    expect(message.split('\n')).toEqual([
      expect.stringContaining(noSecret.name),
      expect.stringContaining(replay.name),
    ]);
  });

  it.each([
    ['a malformed variant', { name: undefined }, '“name” is missing'],
    ['a variant that never deals', { deal: () => ({ refusal: 'No.' }) }, 'No round was dealt'],
    [
      'a hook that fails only on a win',
      { ending: ({ state }) => (state === 'won' ? 7 : []) },
      'ending()',
    ],
  ])('rejects %s', async (_, changes, message) => {
    await expect(checkConformance(sample(changes), few)).rejects.toThrow(message);
  });
});
