import { checkConformance, conformanceChecks } from 'guess-the-word/testing';
import { sample } from '../engine/spec-helpers/play';
import { dealing } from './spec-helpers/samples';

const faces = Array.from({ length: 20 }, (_, at) => ({ value: at + 1, label: `Face ${at + 1}` }));
const action = (changes) => ({ actions: [{ id: 'roll', label: 'Roll', ...changes }] });
const timed = (seconds) => dealing(() => ({ seconds }));
const isLetter = ({ kind }) => kind === 'letter';
const lockingAfter = (count, counts = ({ guess }) => isLetter(guess)) => ({
  wholeAnswers: true,
  refuse: (guess, { turns }) =>
    isLetter(guess) && turns.filter(counts).length >= count ? 'Locked.' : undefined,
});
let calls = 0;

it.each([
  ['whose moves draw', { effect: ({ random }) => ({ chance: random.below(6) }) }],
  [
    'that rolls before each letter',
    {
      ...action({ faces, repeats: true }),
      effect: ({ filled }, { chance }) => ({ points: filled.length * chance }),
      refuse: (guess, { chance }) => (isLetter(guess) === (chance === null) ? 'No.' : undefined),
    },
  ],
  [
    'that sells lives',
    {
      ...action({ repeats: true, cost: 1, effect: () => ({ lives: 1 }) }),
      effect: ({ filled }) => ({ points: filled.length }),
    },
  ],
  ['with a harmless action that repeats', { ...action({ repeats: true }), wholeAnswers: 'only' }],
  ['with a deadline', timed(30)],
  ['for rivals', { players: 'rivals' }],
  [
    'where only a hit passes the turn',
    { players: 'together', effect: ({ filled }) => ({ passTurn: filled.length > 0 }) },
  ],
  ['that gives three letters before the answer is due', lockingAfter(3)],
  ['in Korean', { load: () => ({ words: ['학교', '닭'], language: 'ko' }) }],
  ['with too many letters for keys', { load: () => ({ words: ['学校', '猫'], language: 'zh' }) }],
])('passes a variant %s', async (_, changes) => {
  await expect(checkConformance(sample(changes), { rounds: 3 })).resolves.toBeUndefined();
});

it.each([
  ['letters do not lock', lockingAfter(1), /no letter is taken at “\w+” after \w\. .*“Locked\.”/],
  ['letters do not lock', lockingAfter(1, ({ filled }) => filled.length > 0), 'no letter is taken'],
  ['letters do not lock', lockingAfter(1, ({ livesLost }) => livesLost > 0), 'no letter is taken'],
  ['the same seed gives the same round', { effect: () => ({ chance: calls++ }) }, 'chance was'],
  ['a replay gives the same state', { effect: () => ({ points: calls++ }) }, 'the next view'],
  ['a replay gives the same state', { effect: () => ({ secret: new Set() }) }, 'plain JSON'],
  ['the view holds no secret', { effect: ({ answer }) => ({ facts: { answer } }) }, 'view.facts'],
  ['the view holds no secret', { effect: ({ answer }) => ({ chance: answer }) }, 'view.chance'],
  [
    'every face can be played',
    { ...action({ faces }), refuse: (_, { chance }) => (chance === 13 ? 'Jammed.' : undefined) },
    'with “Face 13” drawn, the player had no move left',
  ],
  [
    'no action pays without end',
    action({ repeats: true, effect: () => ({ lives: 1 }) }),
    ':roll can be played 50 times running',
  ],
  [
    'no action pays without end',
    action({ repeats: true, effect: () => ({ points: 1 }) }),
    ':roll can be played 50 times running',
  ],
  [
    'every round ends',
    { ...timed(30), wholeAnswers: 'only', effect: () => ({ lives: 1 }) },
    'could go on for ever',
  ],
  ['every round can be won', timed(2), 'ran out of time'],
  [
    'the time can run out',
    { ...timed(30), ending: ({ turns }) => [`Last: ${turns.at(-1).guess.kind}`] },
    /the time ran out at the start\. .* ending\(\)/,
  ],
  [
    'the turn passes',
    { players: 'rivals', effect: () => ({ passTurn: false }) },
    'Ada kept the turn',
  ],
])('fails the check that %s on a variant broken for it (%#)', async (name, changes, message) => {
  const check = conformanceChecks.find((one) => one.name === name);
  await expect(check.run(sample(changes), { rounds: 3 })).rejects.toThrow(message);
});

it('warns of a field that the game does not know', async () => {
  const warn = jest.fn();
  await checkConformance(sample({ onTick: () => 0 }), { rounds: 1, warn });
  expect(warn.mock.calls).toEqual([[expect.stringContaining('“onTick”')]]);
});
